<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Field</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lean of the tube from the vertical; negative is to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burst height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How high this shot breaks. Left automatic, a leaning shot breaks lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From launch to the break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From ignition to launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks everything that is random about this shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far stars stray from their aim, as a share of their speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour in which the stars light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colours that the stars change to as they burn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the burn time that a change of colour takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a star burns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burn spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most by which a star burns longer or shorter than the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How wide a star&apos;s light looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How bright the stars are; at 0 only their sparks show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spark trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sparks that each star leaves behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bloom time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More drag makes stars stop harder and fall more slowly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the earth&apos;s pull the stars feel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the list of layers calls it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How high the shell breaks when it is fired straight up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What cues call the preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random hue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each shot turns all its colours by an amount that its seed picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break flash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How bright the flash of the bursting charge is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rising tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sparks that the shell leaves on its way up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure that the stars form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ellipse&apos;s height over its width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Petals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many petals; the first points right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inner size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inner ring&apos;s diameter over the outer ring&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inner colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of the inner ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inner tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle between the two rings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the shape anticlockwise, as the audience sees it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leans the top of the shape away from the audience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame centre x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far to the right the camera looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame centre y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How high the camera looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera shows at least this much from side to side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera shows at least this much from top to bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What cues call the position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far to the right of the centre it stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far toward the audience it stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time in which the streak behind a star loses half its light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much the air shines around the light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blows to the right; negative blows to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spark amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How dense the trail is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spark life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the longest sparks glow, which sets the length of the trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spark light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How bright each spark is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spark spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast sparks are thrown aside, which sets the width of the trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of sparks that flash once before they go out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fan: a row at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z: sweeping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>V: both sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W: sides and middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X: crossing sweeps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot by shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order and the angles of a cake&apos;s shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many tubes the cake has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the first shot to the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tubes in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many tubes it takes to cross the fan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle between the outermost tubes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time, angle and effect of each shot of a custom cake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the audience sees it: the break of a shell, the first break of a cake, the start of a ground effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emit for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 0 the stars leave at once; otherwise one by one, over this time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the first star waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer that starts from the tube, as the shell leaves it, is a mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars start anywhere along a line this long, as in a waterfall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars start anywhere in a band this tall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ballistic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wriggling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spinning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars fly freely, swim, corkscrew, or chase an attractor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swerve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far a star swings from its line of flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swings or turns a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer&apos;s shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recorded path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the point that the stars chase follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lap time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the attractor takes over its whole path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That of the softest spring; each further star&apos;s is a little stiffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With more, the stars keep closer to the attractor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points at equal steps of time, in diameters from the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The larger of the shape&apos;s width and height at bloom time; a cone&apos;s reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many stars the layer has; a child layer, for each star of its parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along its flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which way a flat shape faces when it breaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer: one colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the colours are shared out. By stroke, drawings and pictures keep their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colours that follow the layer&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the burn time that a change takes to cross the shape from left to right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its burn time over which a star dwindles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variety</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much stars differ in brightness and size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blinks a second, each star in its own phase; 0 burns steadily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each star draws this much of its path as a ribbon, in place of the show&apos;s trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long after it leaves a star stands on its point of the shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its parent star&apos;s velocity that a child keeps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 0 the layer is in every shot. Layers numbered 1, 2… take turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the sky, unlifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fired as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the layers start at a shell&apos;s break, at the tube, or simply in the sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the shell; the whole design grows or shrinks with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peonies and chrysanthemums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Willows, crowns and palms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strobes, crackles and swarms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cakes and candles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meteors and rays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the Presets dock files it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many points the star has; the first is at the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far out the notches are, beside the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many sides; a corner is at the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often each arm winds round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many arms leave the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often it winds round its upright axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The helix&apos;s width over its height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The superformula&apos;s m: how often the pattern repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The superformula&apos;s n1: more is nearer a circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The superformula&apos;s n2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sine power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The superformula&apos;s n3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 0 all stars fly the whole way; at 100% they fill the shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle from one side of the spray to the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>r(θ)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x(t), y(t)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars cover the whole area, not only its outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The traced lines, so that the shape needs no font or file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from the centre at each angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x(t)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far to the right each point is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y(t)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How high each point is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether r is used, or x and y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first θ or t, in radians</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last θ or t, in radians</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of each other letter; 1 where none is given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines as they were drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the strokes repeat round the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrors the strokes from left to right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the stars spell, on one line or several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Font</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The font&apos;s family; without one, the system&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses the font&apos;s bold face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traced from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the outline shows; it is traced again when the text or the font differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the file that was traced; it is never opened again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Superformula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::CakePanel</name>
    <message>
        <source>Drag a shot to move it, double-click to add one, and right-click one for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a pattern to fire this effect many times on one fuse.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::CakePicture</name>
    <message>
        <source>The cake&apos;s shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1° L</source>
        <comment>left</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1° R</source>
        <comment>right</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire effect %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete shot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::Canvas</name>
    <message>
        <source>Sky</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::ChangesEditor</name>
    <message>
        <source>Click to add a change</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::ColorEditor</name>
    <message>
        <source>Another colour…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::CommandLine</name>
    <message>
        <source>Fire this preset once: one of FILE&apos;s, or a built-in one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vary all that is random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .png file; with %04d in its name, a sequence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of a single frame, in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of the first frame (default: 0).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop before this time (default: when the sky is dark again).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size in pixels (default: 1920x1080).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second (default: 60).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the sky and the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The screen to fill, counted from 0 (default: the main one).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A show or a preset file (default: the demo show).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size takes a width and a height, such as 1920x1080.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The show has no cues; name one of its presets with --preset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design fireworks, and shows of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a show full screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw one frame or a sequence as PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a show&apos;s length, presets and cues as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the names of the built-in presets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print where the stars of a preset are at bloom, as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time the drawing of every frame, and print JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a command, the editor opens. Each command has its own --help:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where the picture goes, with -o OUT.png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the output must end in .png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --at for one frame, or %04d in the name for a sequence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--at does not go with --from or --to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no built-in preset named “%1”; “kamuro presets” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no preset named “%1”, only %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--to must be later than --from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2 is past the limit of %3×%4 for a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no frames: the show ends at %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open a window on. “kamuro --help” lists the commands that need none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no screen %1; the last one is %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::CuePanel</name>
    <message>
        <source>No cue is selected.

Click one on the timeline, or click the sky to add one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change position</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n selected cue(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Ignition at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::CueTool</name>
    <message>
        <source>Click the sky to place “%1” at the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim cue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::Docks</name>
    <message>
        <source>Drag to move this panel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::Document</name>
    <message>
        <source>A show cannot have more cues than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::DrawingPad</name>
    <message>
        <source>Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw here. Each stroke becomes a line of stars.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::DrawingPage</name>
    <message>
        <source>Mirror from left to right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour of the stroke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw freehand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End a stroke where it began to close it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set and move points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to set points, double-click to end. Drag one to move it, right-click to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase strokes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touch a stroke to erase it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::EditActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste at the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;all cues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a cue at the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the frame to the show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count down from 10 to the playhead</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::FieldForm</name>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::FormulaPage</name>
    <message>
        <source>Coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type θ as t or theta, and π as pi. Any other letter becomes a slider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::LayerList</name>
    <message>
        <source>Delete layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Add a child layer, which starts where each star ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add child layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n each</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::Library</name>
    <message>
        <source>The library no longer has that preset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library already has a preset named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::MainWindow</name>
    <message>
        <source>&amp;New show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of your library could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] – Kamuro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset and layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars and colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the timeline out (Ctrl+wheel)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the timeline in (Ctrl+wheel)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the whole show on the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;demo show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pla&amp;y or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Kamuro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Kamuro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kamuro %1

A design and preview tool for fireworks. It fires nothing and gives no safety distances.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cake</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::NumberEditor</name>
    <message>
        <source>Back to automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic: this follows the calibre until you change it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::PaletteEditor</name>
    <message>
        <source>Add a colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change or remove this colour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::Panel</name>
    <message>
        <source>Whole preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::PicturePage</name>
    <message>
        <source>Filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep its colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop an SVG, PNG or JPEG logo here. Its outlines become stars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.jpg *.jpeg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change filling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the picture could not be drawn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::Presenter</name>
    <message>
        <source>Kamuro show</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::PresetBrowser</name>
    <message>
        <source>Built-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your library is empty.

Design a preset and choose “Save to library”, or import a .kpreset file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets that you place or edit are copied here, and saved with the show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preset matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::PresetCommands</name>
    <message>
        <source>Kamuro presets (*.kpreset)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make &amp;unique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save to library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the &amp;whole library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the selected cues a copy of their own, so that edits leave the others alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset was not renamed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1 from this show?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s) will go too.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1 from your library?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone. Shows keep their own copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset was not deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the file were not understood.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exported %n preset(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your library already has %1, with another design.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is in your library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s) added to your library.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Star or unstar as a &amp;favourite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste from text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export star positions as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export star positions as SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Copied %n preset(s) as text.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export star positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported the stars of “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to library</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::PresetGrid</name>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::PresetHeader</name>
    <message>
        <source>Name of the preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edit makes a copy in this show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This show’s copy. No cue uses it yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This show’s copy. Edits change %n cue(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Colour of the whole preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change calibre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::PresetTool</name>
    <message>
        <source>Record a path with the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press, move as the attractor should, and let go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record path</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::ShapePanel</name>
    <message>
        <source>Change shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the suggested stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Use %n star(s), to read clearly</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::ShowFiles</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kamuro shows and presets (*.kshow *.kpreset);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the file were not understood. Saving will leave them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kamuro shows (*.kshow)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The show was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you don’t, they will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Don’t save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::ShowPanel</name>
    <message>
        <source>Whole show</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::StageBar</name>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset zoom and pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time in the preset</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::Studio</name>
    <message>
        <source>Close the studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape studio: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::StudioPage</name>
    <message>
        <source>Change shape</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::TextPage</name>
    <message>
        <source>Bold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Font</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type, and the text takes the place of this layer’s shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change lettering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change font</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not installed)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move cues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy cues</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::Tr</name>
    <message>
        <source>Far left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This show already has a preset named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: this is not Unicode text; if it is a text file, save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not be saved (%1). The old file is unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not be saved (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1 s to %2 s more stars are alive than the limit of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not be saved (%1). Any old frames are unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a colour such as &quot;#ff2050&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a comma stands before a closing bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends too soon; it may have been cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON cannot hold comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON needs straight double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 of these, past the limit of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: unknown key, ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more unknown keys follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line 1: this is not a Kamuro file, which starts with {</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is of version %1, from a newer Kamuro; this one reads up to version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would be larger than the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Kamuro file, whose &quot;format&quot; is &quot;%1&quot; or &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds no presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are two presets named “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a position needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are two positions named “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cue needs a &quot;preset&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither this show nor Kamuro has a preset named “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this show has no position named “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m</source>
        <comment>metres</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mm</source>
        <comment>millimetres</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m/s</source>
        <comment>metres a second</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/m</source>
        <comment>per metre</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside the limits of %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many stars at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a preset here, or double-click, to add a cue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (countdown)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A countdown takes 10 seconds. Put the playhead where it should end, at 0:10 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number for each letter, such as {&quot;a&quot;: 2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is %1×%2 pixels, past the limit of %3 million</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is damaged (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the SVG links to another file; embed that in it, or remove the link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1&gt; cannot be drawn, so the shape may differ; a PNG of the picture would be exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an SVG, PNG or JPEG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: the SVG is damaged (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing in the picture stands out from its background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture has too much detail for stars; use a logo or a silhouette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more points than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hz</source>
        <comment>hertz</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at character %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the range must end after it begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula has no finite point in its range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula gives a single point, not a shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this must be a number, such as 6.5 or 2π</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cardioid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limaçon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lemniscate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Woven rose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nautilus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shamrock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Astroid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lissajous figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spirograph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trefoil knot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>something is missing at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>something is missing before this bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this bracket was never opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not belong here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sign is missing between two numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no function or name “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a result here; the variable is θ or t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a function to the power −1 can mean two things; write asin(…) or 1/sin(…)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes two values in brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a comma and a second value are missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this “%1” is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no font on this machine has an outline for “%1” (U+%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with its copies, the drawing has more points than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the drawing is empty; it needs a stroke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture has no outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more layers than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>child layers go deeper than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cake has no shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 stars, past the limit of %2 in one preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stars that wriggle, spin or hang on springs need %1 points of path, past the limit of %2; use fewer, or burn them shorter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strontium red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sodium yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barium lime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barium green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copper blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::TransportBar</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Space)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>kamuro::Workbench</name>
    <message>
        <source>Rename preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make unique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add cue</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n cue(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add countdown</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
