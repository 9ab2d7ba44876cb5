title = {en = "Empty and Divide", zh = "倒空再分"}
rule = {en = "Empty one box and divide the other between both.", zh = "倒空一个盒子，把另一盒分装到两个盒子里。"}
details = {
  en = "Each box must get at least one, so play ends at 1x1.",
  zh = "每个盒子至少要分到一颗，所以到 1x1 就结束。",
}
deal = {count = 1, least = 5, most = 20}

function moves(a, b)
  for i = 1, a - 1 do move(i, a - i) end
  for i = 1, b - 1 do move(i, b - i) end
end
