title = {en = "Take One or Halve", zh = "取一颗或减半"}
rule = {en = "Take one, or halve a heap, rounding down.", zh = "从一堆里取走一颗，或把它减半（向下取整）。"}
deal = {count = 2, least = 5, most = 28}

function moves(n)
  if n > 0 then
    move(n - 1)
    move(n // 2)
  end
end
