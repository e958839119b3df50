"""The backend for a browser. `page/` is its script, and `stand_ins/` replaces what Pyodide lacks."""
