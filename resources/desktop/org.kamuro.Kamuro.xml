<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kamuro-show">
    <comment>Kamuro show</comment>
    <comment xml:lang="de">Kamuro-Show</comment>
    <comment xml:lang="ja">Kamuro ショー</comment>
    <comment xml:lang="zh_CN">Kamuro 表演</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.kamuro.Kamuro"/>
    <glob pattern="*.kshow"/>
  </mime-type>
  <mime-type type="application/x-kamuro-presets">
    <comment>Kamuro presets</comment>
    <comment xml:lang="de">Kamuro-Vorlagen</comment>
    <comment xml:lang="ja">Kamuro プリセット</comment>
    <comment xml:lang="zh_CN">Kamuro 预设</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.kamuro.Kamuro"/>
    <glob pattern="*.kpreset"/>
  </mime-type>
  <mime-type type="application/x-kamuro-patterns">
    <comment>Kamuro patterns</comment>
    <comment xml:lang="de">Kamuro-Muster</comment>
    <comment xml:lang="ja">Kamuro パターン</comment>
    <comment xml:lang="zh_CN">Kamuro 编排</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.kamuro.Kamuro"/>
    <glob pattern="*.kpattern"/>
  </mime-type>
</mime-info>
