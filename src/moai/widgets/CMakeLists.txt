tuff_add_module(PRIVATE PkgConfig::UTF8PROC)
