-- The first frame of samples/hello, and then the end.
function love.draw()
  love.graphics.clear(0.08, 0.09, 0.14)
  love.graphics.setColor(1, 0.55, 0.2)
  love.graphics.rectangle("fill", 256, 176, 128, 128)
  love.graphics.setColor(1, 0.95, 0.85)
  love.graphics.circle("fill", 344, 216, 20, 32)
  love.event.quit()
end
