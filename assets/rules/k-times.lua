options = {k = 3}
title = {en = "k Times the Last Take", zh = "k 倍动态减法"}
rule = {
  en = "Take at most " .. options.k .. " times the last take.",
  zh = "最多取上一次所取的 " .. options.k .. " 倍。",
}
details = {
  en = "At first, take any number but all. The number after the heap is the limit for now.",
  zh = "第一次取多少都行，但不能取完。堆后面的那个数，是这次最多能取几颗。",
}
remembers = {en = "Most to take", zh = "最多可取"}

function start(n) return n, math.max(n - 1, 0) end

-- A limit above the heap changes nothing, so cutting it down leaves fewer pieces to work out.
function moves(n, most)
  for take = 1, math.min(n, most) do
    move(n - take, math.min(n - take, options.k * take))
  end
end
