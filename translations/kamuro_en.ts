<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>kamuro::CuePanel</name>
    <message numerus="yes">
        <source>%n selected cue(s)</source>
        <translation>
            <numerusform>%n selected cue</numerusform>
            <numerusform>%n selected cues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) of “%1”</source>
        <translation>
            <numerusform>%n block of “%1”</numerusform>
            <numerusform>%n blocks of “%1”</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::CueTable</name>
    <message numerus="yes">
        <source>%n cue(s)</source>
        <translation>
            <numerusform>%n cue</numerusform>
            <numerusform>%n cues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::Exports</name>
    <message numerus="yes">
        <source>%1, %2, %n frame(s)</source>
        <translation>
            <numerusform>%1, %2, %n frame</numerusform>
            <numerusform>%1, %2, %n frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace the %n frame(s) of an earlier sequence?</source>
        <translation>
            <numerusform>Replace the %n frame of an earlier sequence?</numerusform>
            <numerusform>Replace the %n frames of an earlier sequence?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s), each under its own name</source>
        <translation>
            <numerusform>%n preset, under its own name</numerusform>
            <numerusform>%n presets, each under its own name</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::LayerList</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n each</source>
        <translation>
            <numerusform>%n each</numerusform>
            <numerusform>%n each</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::MusicActions</name>
    <message numerus="yes">
        <source>Bring in %n mark(s)?</source>
        <translation>
            <numerusform>Bring in %n mark?</numerusform>
            <numerusform>Bring in %n marks?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) would be outside the show.</source>
        <translation>
            <numerusform>%n mark would be outside the show.</numerusform>
            <numerusform>%n marks would be outside the show.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::PatternBrowser</name>
    <message numerus="yes">
        <source>Delete %n pattern(s) from this show?</source>
        <translation>
            <numerusform>Delete %n pattern from this show?</numerusform>
            <numerusform>Delete %n patterns from this show?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n pattern(s) from your library?</source>
        <translation>
            <numerusform>Delete %n pattern from your library?</numerusform>
            <numerusform>Delete %n patterns from your library?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pattern(s) added to your library.</source>
        <translation>
            <numerusform>%n pattern added to your library.</numerusform>
            <numerusform>%n patterns added to your library.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::Presenting</name>
    <message numerus="yes">
        <source>Keep the %n cue(s) that you fired?</source>
        <translation>
            <numerusform>Keep the cue that you fired?</numerusform>
            <numerusform>Keep the %n cues that you fired?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::PresetCommands</name>
    <message numerus="yes">
        <source>%n preset(s) added to your library.</source>
        <translation>
            <numerusform>%n preset added to your library.</numerusform>
            <numerusform>%n presets added to your library.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n preset(s) as text.</source>
        <translation>
            <numerusform>Copied %n preset as text.</numerusform>
            <numerusform>Copied %n presets as text.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::PresetHeader</name>
    <message numerus="yes">
        <source>Edits change %n cue(s).</source>
        <translation>
            <numerusform>Edits change %n cue.</numerusform>
            <numerusform>Edits change %n cues.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::PresetPanel</name>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n layer</numerusform>
            <numerusform>%n layers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::Properties</name>
    <message numerus="yes">
        <source>%n selected position(s)</source>
        <translation>
            <numerusform>%n selected position</numerusform>
            <numerusform>%n selected positions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::Recovery</name>
    <message numerus="yes">
        <source>Kamuro ended before it was saved. It has %n cue(s), and was last changed on %1.</source>
        <translation>
            <numerusform>Kamuro ended before it was saved. It has %n cue, and was last changed on %1.</numerusform>
            <numerusform>Kamuro ended before it was saved. It has %n cues, and was last changed on %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::RevisionActions</name>
    <message numerus="yes">
        <source>Some of these cues are in %n block(s), among others.</source>
        <translation>
            <numerusform>Some of these cues are in %n block, among others.</numerusform>
            <numerusform>Some of these cues are in %n blocks, among others.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::SequenceTool</name>
    <message numerus="yes">
        <source>%n cue(s)</source>
        <translation>
            <numerusform>%n cue</numerusform>
            <numerusform>%n cues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::ShapePanel</name>
    <message numerus="yes">
        <source>Use %n star(s), to read clearly</source>
        <translation>
            <numerusform>Use %n star, to read clearly</numerusform>
            <numerusform>Use %n stars, to read clearly</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::TimelineDrags</name>
    <message numerus="yes">
        <source>%n bar(s)</source>
        <translation>
            <numerusform>%n bar</numerusform>
            <numerusform>%n bars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n beat(s)</source>
        <translation>
            <numerusform>%n beat</numerusform>
            <numerusform>%n beats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::Tr</name>
    <message numerus="yes">
        <source>A %1 mm cake (%2) of %n shot(s) in %3 s</source>
        <translation>
            <numerusform>A %1 mm cake (%2) of %n shot in %3 s</numerusform>
            <numerusform>A %1 mm cake (%2) of %n shots in %3 s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1: there is no description, so a stand-in is fired (%n cue(s))</source>
        <translation>
            <numerusform>line %1: there is no description, so a stand-in is fired (%n cue)</numerusform>
            <numerusform>line %1: there is no description, so a stand-in is fired (%n cues)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1: “%2” names no effect, so a stand-in is fired (%n cue(s))</source>
        <translation>
            <numerusform>line %1: “%2” names no effect, so a stand-in is fired (%n cue)</numerusform>
            <numerusform>line %1: “%2” names no effect, so a stand-in is fired (%n cues)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s), %1 long. A preview: it gives no safety distances. ≈ marks a guess.</source>
        <translation>
            <numerusform>%n cue, %1 long. A preview: it gives no safety distances. ≈ marks a guess.</numerusform>
            <numerusform>%n cues, %1 long. A preview: it gives no safety distances. ≈ marks a guess.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shot(s) in %1</source>
        <translation>
            <numerusform>%Ln shot in %1</numerusform>
            <numerusform>%Ln shots in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Editing “%1”, which is used %n time(s). Click here or press Esc to finish</source>
        <translation>
            <numerusform>Editing “%1”, which is used once. Click here or press Esc to finish</numerusform>
            <numerusform>Editing “%1”, which is used %n times. Click here or press Esc to finish</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s) must be lit up to %1 before the show starts: %2</source>
        <translation>
            <numerusform>%n cue must be lit up to %1 before the show starts: %2</numerusform>
            <numerusform>%n cues must be lit up to %1 before the show starts: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s) will go too.</source>
        <translation>
            <numerusform>%n cue will go too.</numerusform>
            <numerusform>%n cues will go too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pattern(s) will lose cues.</source>
        <translation>
            <numerusform>%n pattern will lose cues.</numerusform>
            <numerusform>%n patterns will lose cues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n cue(s)</source>
        <translation>
            <numerusform>Delete %n cue</numerusform>
            <numerusform>Delete %n cues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n matching cue(s)</source>
        <translation>
            <numerusform>%n matching cue</numerusform>
            <numerusform>%n matching cues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s) go into one file, with this contact sheet. Ctrl and a click selects more.</source>
        <translation>
            <numerusform>%n preset goes into one file, with this contact sheet. Ctrl and a click selects more.</numerusform>
            <numerusform>%n presets go into one file, with this contact sheet. Ctrl and a click selects more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s) have no price yet, and are not in the cost.</source>
        <translation>
            <numerusform>%n cue has no price yet, and is not in the cost.</numerusform>
            <numerusform>%n cues have no price yet, and are not in the cost.</numerusform>
        </translation>
    </message>
</context>
</TS>
