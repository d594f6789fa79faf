tuff_add_module()
