<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.frontier_scoundrels.game</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <name>Frontier Scoundrels</name>
  <name xml:lang="zh-CN">边境狂徒</name>
  <summary>Bluff, hire scoundrels and crack safes</summary>
  <summary xml:lang="zh-CN">虚张声势、雇佣狂徒、盗取保险箱</summary>
  <description>
    <p>
      Frontier Scoundrels is a weird-West game of bluffing and engine building for two to four
      players. Clear job cards laid over trait cards make 3000 different scoundrels to hire.
    </p>
    <p xml:lang="zh-CN">《边境狂徒》是一款二至四人的怪诞西部游戏，玩法是虚张声势与构筑引擎。透明的职业牌叠在特性牌上，可组合出 3000 名不同的狂徒。</p>
    <p>
      Play against bots, or share one screen with friends, using the mouse, the keyboard, gamepads
      or phones. The game is saved after every move.
    </p>
    <p xml:lang="zh-CN">可以与电脑对战，也可以用鼠标、键盘、手柄或手机与朋友同屏游玩。每一步都会自动保存。</p>
    <p>Alone, follow a campaign against rivals with tells to learn, or play the daily deal.</p>
    <p xml:lang="zh-CN">一个人也能玩：一路闯关，摸清每位对手的破绽；每天还有人人相同的一局。</p>
  </description>
  <developer_name>The Frontier Scoundrels developers</developer_name>
  <launchable type="desktop-id">frontier-scoundrels.desktop</launchable>
  <provides>
    <binary>scoundrels</binary>
    <binary>scoundrels-sim</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="drugs-alcohol">mild</content_attribute>
    <content_attribute id="drugs-tobacco">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
