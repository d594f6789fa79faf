local vouchers = require("vouchers")

for _, code in ipairs({ "7992-7398-713", "7992-7398-710", "free" }) do
  print(code, vouchers.isValid(code))
end
