<?xml version="1.0" encoding="UTF-8"?>
<component type="console-application">
  <id>local.nimber.Nimber</id>
  <name>Nimber</name>
  <summary>Play Nim against a computer that never errs</summary>
  <summary xml:lang="zh-CN">与从不失误的电脑玩尼姆博弈</summary>
  <description>
    <p>Play Nim and its relatives in a terminal. At each stage of a map you lose, find the secret, and beat the computer with it. There are daily puzzles, a notebook and a mode for the classroom.</p>
    <p xml:lang="zh-CN">在终端里玩尼姆博弈及其变体。在地图的每一关，先输给电脑，再找出秘密，最后用它取胜。另有每日谜题、笔记本和课堂模式。</p>
    <p>The command line solves positions, prints tables and worksheets, and tests solutions to contest problems.</p>
    <p xml:lang="zh-CN">在命令行上可以求解局面、打印表格和练习卷，还能检验竞赛题的程序。</p>
  </description>
  <launchable type="desktop-id">nimber.desktop</launchable>
  <icon type="stock">nimber</icon>
  <categories>
    <category>Game</category>
    <category>LogicGame</category>
  </categories>
  <provides>
    <binary>nimber</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
