"""The bundled domains: a folder each, with its spec, its lock and how its data is obtained."""
