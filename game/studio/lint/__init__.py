"""The warnings that only `check` and the editor look for. Playing never loads them."""
