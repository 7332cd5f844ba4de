"""D'un script à son Verdict."""
