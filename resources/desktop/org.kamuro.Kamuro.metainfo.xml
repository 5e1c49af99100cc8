<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.kamuro.Kamuro</id>
  <name>Kamuro</name>
  <summary>Design fireworks and put them to music</summary>
  <summary xml:lang="de">Feuerwerk entwerfen und zur Musik choreografieren</summary>
  <summary xml:lang="ja">花火をデザインして音楽に合わせる</summary>
  <summary xml:lang="zh_CN">设计烟花并配上音乐</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Make a shell from a formula, a drawing, a text or a logo, or start from over 100 presets. Put it on a
      timeline to music, and present the show full screen or export it as video.
    </p>
    <p>Kamuro also plays cue sheets. It is a design and preview tool, and fires nothing.</p>
  </description>
  <launchable type="desktop-id">org.kamuro.Kamuro.desktop</launchable>
  <provides>
    <binary>kamuro</binary>
    <mediatype>application/x-kamuro-show</mediatype>
    <mediatype>application/x-kamuro-presets</mediatype>
    <mediatype>application/x-kamuro-patterns</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2027-01-02"/>
    <release version="0.2.0" date="2027-01-02"/>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
