-- Seeded choices that are the same on every interpreter.
return function(seed)
  local state, random = seed * 7919, {}

  function random.upTo(count)
    state = state * 16807 % 2147483647
    return math.floor(state / 2147483647 * count) + 1
  end

  function random.pick(list) return list[random.upTo(#list)] end

  return random
end
