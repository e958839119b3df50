"""What the engine uses of libraries that Pyodide lacks. A site has them under the real names."""
