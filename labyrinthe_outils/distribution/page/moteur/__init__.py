"""Ce qui tourne dans le Python de la page. Tout commence dans taches.py."""
