"""The MkDocs plugin, the bundle that runs in the browser, and the command line."""
