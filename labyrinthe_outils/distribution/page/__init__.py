"""Le kit en une seule page web : « moteur » tourne dans Pyodide, et « web » dans le navigateur."""
