"""The language of rules: compiling and running CEL, within a limit on work."""
