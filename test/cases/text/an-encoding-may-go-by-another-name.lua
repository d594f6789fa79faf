-- origin: decided
local write = require "support.write"
write("table.po", 'msgid ""\nmsgstr "Content-Type: text/plain; charset=sjis\\n"\n'
  .. 'msgid "a"\nmsgstr "\\"\149\92\\""\nmsgid "b"\nmsgstr "~"\n')
local bundle = MOAITextBundle.new()
assert(bundle:load("table.po"))
print((bundle:lookup("a")), (bundle:lookup("b")))
