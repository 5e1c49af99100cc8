<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Field</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Burst height</source>
        <translation>Effekthöhe</translation>
    </message>
    <message>
        <source>How high this shot breaks. Left automatic, a leaning shot breaks lower</source>
        <translation>Wie hoch dieser Schuss zerlegt. Bei Automatik zerlegt ein geneigter Schuss tiefer</translation>
    </message>
    <message>
        <source>Lift time</source>
        <translation>Steigzeit</translation>
    </message>
    <message>
        <source>From launch to the break</source>
        <translation>Vom Abschuss bis zur Zerlegung</translation>
    </message>
    <message>
        <source>Fuse delay</source>
        <translation>Zündverzug</translation>
    </message>
    <message>
        <source>From ignition to launch</source>
        <translation>Von der Zündung bis zum Abschuss</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Picks everything that is random about this shot</source>
        <translation>Bestimmt alles Zufällige an diesem Schuss</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>How far stars stray from their aim, as a share of their speed</source>
        <translation>Wie weit Sterne von ihrer Richtung abweichen, als Anteil ihrer Geschwindigkeit</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The colour in which the stars light</source>
        <translation>Die Farbe, in der die Sterne aufleuchten</translation>
    </message>
    <message>
        <source>Over life</source>
        <translation>Farbwechsel</translation>
    </message>
    <message>
        <source>The colours that the stars change to as they burn</source>
        <translation>Die Farben, zu denen die Sterne beim Abbrand wechseln</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>The share of the burn time that a change of colour takes</source>
        <translation>Der Anteil der Brenndauer, den ein Farbwechsel braucht</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>Brenndauer</translation>
    </message>
    <message>
        <source>How long a star burns</source>
        <translation>Wie lange ein Stern brennt</translation>
    </message>
    <message>
        <source>Burn spread</source>
        <translation>Brennstreuung</translation>
    </message>
    <message>
        <source>The most by which a star burns longer or shorter than the others</source>
        <translation>Um wie viel ein Stern höchstens länger oder kürzer brennt als die anderen</translation>
    </message>
    <message>
        <source>Star size</source>
        <translation>Sterngröße</translation>
    </message>
    <message>
        <source>How wide a star&apos;s light looks</source>
        <translation>Wie breit das Licht eines Sterns wirkt</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>How bright the stars are; at 0 only their sparks show</source>
        <translation>Wie hell die Sterne sind; bei 0 sind nur ihre Funken zu sehen</translation>
    </message>
    <message>
        <source>Spark trail</source>
        <translation>Funkenschweif</translation>
    </message>
    <message>
        <source>The sparks that each star leaves behind</source>
        <translation>Die Funken, die jeder Stern hinter sich lässt</translation>
    </message>
    <message>
        <source>Bloom time</source>
        <translation>Entfaltungszeit</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>More drag makes stars stop harder and fall more slowly</source>
        <translation>Mit mehr Widerstand bremsen Sterne stärker und fallen langsamer</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>How much of the earth&apos;s pull the stars feel</source>
        <translation>Wie stark die Erdanziehung auf die Sterne wirkt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the list of layers calls it</source>
        <translation>Der Name in der Ebenenliste</translation>
    </message>
    <message>
        <source>How high the shell breaks when it is fired straight up</source>
        <translation>Wie hoch die Bombe bei senkrechtem Abschuss zerlegt</translation>
    </message>
    <message>
        <source>What cues call the preset</source>
        <translation>Der Name, unter dem Cues das Preset verwenden</translation>
    </message>
    <message>
        <source>Calibre</source>
        <translation>Kaliber</translation>
    </message>
    <message>
        <source>Random hue</source>
        <translation>Zufallsfarbton</translation>
    </message>
    <message>
        <source>Each shot turns all its colours by an amount that its seed picks</source>
        <translation>Jeder Schuss verschiebt alle seine Farben um einen Betrag, den sein Seed bestimmt</translation>
    </message>
    <message>
        <source>Break flash</source>
        <translation>Zerlegerblitz</translation>
    </message>
    <message>
        <source>How bright the flash of the bursting charge is</source>
        <translation>Wie hell der Blitz der Zerlegerladung ist</translation>
    </message>
    <message>
        <source>Rising tail</source>
        <translation>Steigschweif</translation>
    </message>
    <message>
        <source>The sparks that the shell leaves on its way up</source>
        <translation>Die Funken, die die Bombe beim Aufstieg hinterlässt</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>The figure that the stars form</source>
        <translation>Die Figur, die die Sterne bilden</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The ellipse&apos;s height over its width</source>
        <translation>Höhe der Ellipse im Verhältnis zu ihrer Breite</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>Blütenblätter</translation>
    </message>
    <message>
        <source>How many petals; the first points right</source>
        <translation>Anzahl der Blütenblätter; das erste zeigt nach rechts</translation>
    </message>
    <message>
        <source>Inner size</source>
        <translation>Innengröße</translation>
    </message>
    <message>
        <source>The inner ring&apos;s diameter over the outer ring&apos;s</source>
        <translation>Durchmesser des inneren Rings im Verhältnis zum äußeren</translation>
    </message>
    <message>
        <source>Inner colour</source>
        <translation>Innenfarbe</translation>
    </message>
    <message>
        <source>The colour of the inner ring</source>
        <translation>Die Farbe des inneren Rings</translation>
    </message>
    <message>
        <source>Inner tilt</source>
        <translation>Innenneigung</translation>
    </message>
    <message>
        <source>The angle between the two rings</source>
        <translation>Der Winkel zwischen den beiden Ringen</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rosette</translation>
    </message>
    <message>
        <source>Double ring</source>
        <translation>Doppelring</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Turns the shape anticlockwise, as the audience sees it</source>
        <translation>Dreht die Form gegen den Uhrzeigersinn, vom Publikum aus gesehen</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Leans the top of the shape away from the audience</source>
        <translation>Neigt die Oberseite der Form vom Publikum weg</translation>
    </message>
    <message>
        <source>Frame centre x</source>
        <translation>Bildmitte x</translation>
    </message>
    <message>
        <source>How far to the right the camera looks</source>
        <translation>Wie weit nach rechts die Kamera blickt</translation>
    </message>
    <message>
        <source>Frame centre y</source>
        <translation>Bildmitte y</translation>
    </message>
    <message>
        <source>How high the camera looks</source>
        <translation>Wie hoch die Kamera blickt</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Bildbreite</translation>
    </message>
    <message>
        <source>The camera shows at least this much from side to side</source>
        <translation>Die Kamera zeigt mindestens diese Breite</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Bildhöhe</translation>
    </message>
    <message>
        <source>The camera shows at least this much from top to bottom</source>
        <translation>Die Kamera zeigt mindestens diese Höhe</translation>
    </message>
    <message>
        <source>What cues call the position</source>
        <translation>Der Name, unter dem Cues die Position verwenden</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Seitlich</translation>
    </message>
    <message>
        <source>How far to the right of the centre it stands</source>
        <translation>Wie weit rechts von der Mitte sie steht</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>How far toward the audience it stands</source>
        <translation>Wie weit zum Publikum hin sie steht</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The name of the show</source>
        <translation>Der Name der Show</translation>
    </message>
    <message>
        <source>Trail length</source>
        <translation>Spurlänge</translation>
    </message>
    <message>
        <source>The time in which the streak behind a star loses half its light</source>
        <translation>Die Zeit, in der die Leuchtspur hinter einem Stern ihr halbes Licht verliert</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Lichthof</translation>
    </message>
    <message>
        <source>How much the air shines around the light</source>
        <translation>Wie stark die Luft um das Licht herum leuchtet</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Blows to the right; negative blows to the left</source>
        <translation>Weht nach rechts; negativ nach links</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Kohle</translation>
    </message>
    <message>
        <source>Star colour</source>
        <translation>Sternfarbe</translation>
    </message>
    <message>
        <source>Spark amount</source>
        <translation>Funkenmenge</translation>
    </message>
    <message>
        <source>How dense the trail is</source>
        <translation>Wie dicht der Schweif ist</translation>
    </message>
    <message>
        <source>Spark life</source>
        <translation>Funkendauer</translation>
    </message>
    <message>
        <source>How long the longest sparks glow, which sets the length of the trail</source>
        <translation>Wie lange die langlebigsten Funken glühen; das bestimmt die Länge des Schweifs</translation>
    </message>
    <message>
        <source>Spark light</source>
        <translation>Funkenlicht</translation>
    </message>
    <message>
        <source>How bright each spark is</source>
        <translation>Wie hell jeder Funke ist</translation>
    </message>
    <message>
        <source>Spark spread</source>
        <translation>Funkenstreuung</translation>
    </message>
    <message>
        <source>How fast sparks are thrown aside, which sets the width of the trail</source>
        <translation>Wie schnell Funken zur Seite fliegen; das bestimmt die Breite des Schweifs</translation>
    </message>
    <message>
        <source>Glitter</source>
        <translation>Flimmer</translation>
    </message>
    <message>
        <source>The share of sparks that flash once before they go out</source>
        <translation>Der Anteil der Funken, die vor dem Verlöschen einmal aufblitzen</translation>
    </message>
    <message>
        <source>Single shot</source>
        <translation>Einzelschuss</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Fan: a row at once</source>
        <translation>Fächer: reihenweise</translation>
    </message>
    <message>
        <source>Z: sweeping</source>
        <translation>Z: schwenkend</translation>
    </message>
    <message>
        <source>V: both sides</source>
        <translation>V: beidseitig</translation>
    </message>
    <message>
        <source>W: sides and middle</source>
        <translation>W: Seiten und Mitte</translation>
    </message>
    <message>
        <source>X: crossing sweeps</source>
        <translation>X: gekreuzt</translation>
    </message>
    <message>
        <source>Shot by shot</source>
        <translation>Schuss für Schuss</translation>
    </message>
    <message>
        <source>The order and the angles of a cake&apos;s shots</source>
        <translation>Reihenfolge und Winkel der Schüsse einer Batterie</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>How many tubes the cake has</source>
        <translation>Wie viele Rohre die Batterie hat</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>From the first shot to the last</source>
        <translation>Vom ersten bis zum letzten Schuss</translation>
    </message>
    <message>
        <source>Tubes in a row</source>
        <translation>Rohre pro Reihe</translation>
    </message>
    <message>
        <source>How many tubes it takes to cross the fan</source>
        <translation>Wie viele Rohre den Fächer einmal durchmessen</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Fächer</translation>
    </message>
    <message>
        <source>The angle between the outermost tubes</source>
        <translation>Der Winkel zwischen den äußersten Rohren</translation>
    </message>
    <message>
        <source>The time, angle and effect of each shot of a custom cake</source>
        <translation>Zeit, Winkel und Effekt jedes Schusses einer eigenen Batterie</translation>
    </message>
    <message>
        <source>When the audience sees it: the break of a shell, the first break of a cake, the start of a ground effect</source>
        <translation>Wann das Publikum es sieht: die Zerlegung einer Bombe, die erste Zerlegung einer Batterie, der Beginn eines Bodeneffekts</translation>
    </message>
    <message>
        <source>Emit for</source>
        <translation>Ausstoßdauer</translation>
    </message>
    <message>
        <source>At 0 the stars leave at once; otherwise one by one, over this time</source>
        <translation>Bei 0 starten die Sterne zugleich, sonst nacheinander über diese Zeit</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>How long the first star waits</source>
        <translation>Wie lange der erste Stern wartet</translation>
    </message>
    <message>
        <source>The break</source>
        <translation>Zerlegung</translation>
    </message>
    <message>
        <source>The tube</source>
        <translation>Rohr</translation>
    </message>
    <message>
        <source>Starts from</source>
        <translation>Startet ab</translation>
    </message>
    <message>
        <source>A layer that starts from the tube, as the shell leaves it, is a mine</source>
        <translation>Eine Ebene, die beim Abschuss der Bombe am Rohr startet, ist ein Feuertopf</translation>
    </message>
    <message>
        <source>Source width</source>
        <translation>Quellbreite</translation>
    </message>
    <message>
        <source>Stars start anywhere along a line this long, as in a waterfall</source>
        <translation>Sterne starten irgendwo auf einer Linie dieser Länge, wie beim Wasserfall</translation>
    </message>
    <message>
        <source>Source height</source>
        <translation>Quellhöhe</translation>
    </message>
    <message>
        <source>Stars start anywhere in a band this tall</source>
        <translation>Sterne starten irgendwo in einem Band dieser Höhe</translation>
    </message>
    <message>
        <source>Ballistic</source>
        <translation>Ballistisch</translation>
    </message>
    <message>
        <source>Wriggling</source>
        <translation>Schlängelnd</translation>
    </message>
    <message>
        <source>Spinning</source>
        <translation>Wirbelnd</translation>
    </message>
    <message>
        <source>On a spring</source>
        <translation>An einer Feder</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Stars fly freely, swim, corkscrew, or chase an attractor</source>
        <translation>Sterne fliegen frei, schwimmen, schrauben sich oder jagen einem Attraktor nach</translation>
    </message>
    <message>
        <source>Swerve</source>
        <translation>Ausschlag</translation>
    </message>
    <message>
        <source>How far a star swings from its line of flight</source>
        <translation>Wie weit ein Stern von seiner Flugbahn ausschwingt</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Swings or turns a second</source>
        <translation>Schwingungen oder Umdrehungen pro Sekunde</translation>
    </message>
    <message>
        <source>The layer&apos;s shape</source>
        <translation>Form der Ebene</translation>
    </message>
    <message>
        <source>A recorded path</source>
        <translation>Aufgenommener Pfad</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>Attraktor</translation>
    </message>
    <message>
        <source>What the point that the stars chase follows</source>
        <translation>Welcher Bahn der Punkt folgt, dem die Sterne nachjagen</translation>
    </message>
    <message>
        <source>Lap time</source>
        <translation>Umlaufzeit</translation>
    </message>
    <message>
        <source>How long the attractor takes over its whole path</source>
        <translation>Wie lange der Attraktor für seinen ganzen Pfad braucht</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Federhärte</translation>
    </message>
    <message>
        <source>That of the softest spring; each further star&apos;s is a little stiffer</source>
        <translation>Die der weichsten Feder; die jedes weiteren Sterns ist etwas härter</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>With more, the stars keep closer to the attractor</source>
        <translation>Je höher, desto näher bleiben die Sterne am Attraktor</translation>
    </message>
    <message>
        <source>Recorded path</source>
        <translation>Pfadaufnahme</translation>
    </message>
    <message>
        <source>Points at equal steps of time, in diameters from the centre</source>
        <translation>Punkte in gleichen Zeitschritten, in Durchmessern von der Mitte</translation>
    </message>
    <message>
        <source>The larger of the shape&apos;s width and height at bloom time; a cone&apos;s reach</source>
        <translation>Breite oder Höhe der entfalteten Form, je nachdem, was größer ist; beim Kegel die Reichweite</translation>
    </message>
    <message>
        <source>How many stars the layer has; a child layer, for each star of its parent</source>
        <translation>Wie viele Sterne die Ebene hat; bei einer Unterebene je Stern der übergeordneten</translation>
    </message>
    <message>
        <source>The audience</source>
        <translation>Zum Publikum</translation>
    </message>
    <message>
        <source>Along its flight</source>
        <translation>In Flugrichtung</translation>
    </message>
    <message>
        <source>Any way</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Which way a flat shape faces when it breaks</source>
        <translation>Wohin eine flache Form bei der Zerlegung zeigt</translation>
    </message>
    <message>
        <source>Layer: one colour</source>
        <translation>Ebene: einfarbig</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>Strich</translation>
    </message>
    <message>
        <source>Random mix</source>
        <translation>Zufallsmix</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>How the colours are shared out. By stroke, drawings and pictures keep their own</source>
        <translation>Wie die Farben verteilt werden. Nach Strich behalten Zeichnungen und Bilder ihre eigenen</translation>
    </message>
    <message>
        <source>More colours</source>
        <translation>Weitere Farben</translation>
    </message>
    <message>
        <source>The colours that follow the layer&apos;s own</source>
        <translation>Die Farben, die auf die eigene der Ebene folgen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Farbwelle</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>The share of its burn time over which a star dwindles</source>
        <translation>Der Anteil seiner Brenndauer, in dem ein Stern verglimmt</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>How much stars differ in brightness and size</source>
        <translation>Wie stark sich Sterne in Helligkeit und Größe unterscheiden</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>Blinker</translation>
    </message>
    <message>
        <source>Blinks a second, each star in its own phase; 0 burns steadily</source>
        <translation>Blitze pro Sekunde, jeder Stern in eigener Phase; 0 brennt gleichmäßig</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Each star draws this much of its path as a ribbon, in place of the show&apos;s trail</source>
        <translation>Jeder Stern zeichnet so viel seiner Bahn als Band, anstelle der Leuchtspur der Show</translation>
    </message>
    <message>
        <source>How long after it leaves a star stands on its point of the shape</source>
        <translation>Wie lange nach dem Start ein Stern seinen Punkt der Form erreicht</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Mitnahme</translation>
    </message>
    <message>
        <source>The share of its parent star&apos;s velocity that a child keeps</source>
        <translation>Der Anteil der Geschwindigkeit des übergeordneten Sterns, den ein Unterstern behält</translation>
    </message>
    <message>
        <source>Effect number</source>
        <translation>Effektnummer</translation>
    </message>
    <message>
        <source>At 0 the layer is in every shot. Layers numbered 1, 2… take turns</source>
        <translation>Bei 0 ist die Ebene in jedem Schuss. Ebenen mit den Nummern 1, 2… wechseln sich ab</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>Am Boden</translation>
    </message>
    <message>
        <source>In the sky, unlifted</source>
        <translation>Am Himmel, ohne Aufstieg</translation>
    </message>
    <message>
        <source>Fired as</source>
        <translation>Abschussart</translation>
    </message>
    <message>
        <source>Whether the layers start at a shell&apos;s break, at the tube, or simply in the sky</source>
        <translation>Ob die Ebenen bei der Zerlegung einer Bombe, am Rohr oder einfach am Himmel starten</translation>
    </message>
    <message>
        <source>The size of the shell; the whole design grows or shrinks with it</source>
        <translation>Die Größe der Bombe; der ganze Entwurf wächst oder schrumpft mit ihr</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Peonies and chrysanthemums</source>
        <translation>Päonien und Chrysanthemen</translation>
    </message>
    <message>
        <source>Willows, crowns and palms</source>
        <translation>Weiden, Kronen und Palmen</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Strobes, crackles and swarms</source>
        <translation>Blinker, Crackling, Schwärmer</translation>
    </message>
    <message>
        <source>Ground effects</source>
        <translation>Bodeneffekte</translation>
    </message>
    <message>
        <source>Cakes and candles</source>
        <translation>Batterien und Lichter</translation>
    </message>
    <message>
        <source>Meteors and rays</source>
        <translation>Meteore und Strahlen</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Where the Presets dock files it</source>
        <translation>Wo es im Fenster „Presets“ einsortiert wird</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Zacken</translation>
    </message>
    <message>
        <source>How many points the star has; the first is at the top</source>
        <translation>Wie viele Zacken der Stern hat; die erste zeigt nach oben</translation>
    </message>
    <message>
        <source>How far out the notches are, beside the points</source>
        <translation>Wie weit außen die Kerben im Vergleich zu den Zacken liegen</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>How many sides; a corner is at the top</source>
        <translation>Anzahl der Seiten; eine Ecke zeigt nach oben</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Windungen</translation>
    </message>
    <message>
        <source>How often each arm winds round</source>
        <translation>Wie oft sich jeder Arm windet</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>How many arms leave the centre</source>
        <translation>Wie viele Arme von der Mitte ausgehen</translation>
    </message>
    <message>
        <source>How often it winds round its upright axis</source>
        <translation>Wie oft sie sich um ihre senkrechte Achse windet</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The helix&apos;s width over its height</source>
        <translation>Breite der Helix im Verhältnis zu ihrer Höhe</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>Ausbuchtungen</translation>
    </message>
    <message>
        <source>The superformula&apos;s m: how often the pattern repeats</source>
        <translation>Das m der Superformel: wie oft sich das Muster wiederholt</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>Rundung</translation>
    </message>
    <message>
        <source>The superformula&apos;s n1: more is nearer a circle</source>
        <translation>Das n1 der Superformel: je größer, desto kreisförmiger</translation>
    </message>
    <message>
        <source>Cosine power</source>
        <translation>Kosinuspotenz</translation>
    </message>
    <message>
        <source>The superformula&apos;s n2</source>
        <translation>Das n2 der Superformel</translation>
    </message>
    <message>
        <source>Sine power</source>
        <translation>Sinuspotenz</translation>
    </message>
    <message>
        <source>The superformula&apos;s n3</source>
        <translation>Das n3 der Superformel</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>At 0 all stars fly the whole way; at 100% they fill the shape</source>
        <translation>Bei 0 fliegen alle Sterne die ganze Strecke; bei 100 % füllen sie die Form</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnung</translation>
    </message>
    <message>
        <source>The angle from one side of the spray to the other</source>
        <translation>Der Winkel von einer Seite der Garbe zur anderen</translation>
    </message>
    <message>
        <source>r(θ)</source>
        <translation>r(θ)</translation>
    </message>
    <message>
        <source>x(t), y(t)</source>
        <translation>x(t), y(t)</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Stars cover the whole area, not only its outline</source>
        <translation>Sterne bedecken die ganze Fläche, nicht nur den Umriss</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>The traced lines, so that the shape needs no font or file</source>
        <translation>Die nachgezeichneten Linien, damit die Form weder Schrift noch Datei braucht</translation>
    </message>
    <message>
        <source>The distance from the centre at each angle</source>
        <translation>Der Abstand von der Mitte bei jedem Winkel</translation>
    </message>
    <message>
        <source>x(t)</source>
        <translation>x(t)</translation>
    </message>
    <message>
        <source>How far to the right each point is</source>
        <translation>Wie weit rechts jeder Punkt liegt</translation>
    </message>
    <message>
        <source>y(t)</source>
        <translation>y(t)</translation>
    </message>
    <message>
        <source>How high each point is</source>
        <translation>Wie hoch jeder Punkt liegt</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Whether r is used, or x and y</source>
        <translation>Ob r verwendet wird oder x und y</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The first θ or t, in radians</source>
        <translation>Das erste θ oder t, im Bogenmaß</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The last θ or t, in radians</source>
        <translation>Das letzte θ oder t, im Bogenmaß</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>The value of each other letter; 1 where none is given</source>
        <translation>Der Wert jedes anderen Buchstabens; 1, wo keiner angegeben ist</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Striche</translation>
    </message>
    <message>
        <source>The lines as they were drawn</source>
        <translation>Die Linien, wie sie gezeichnet wurden</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>How often the strokes repeat round the centre</source>
        <translation>Wie oft sich die Striche um die Mitte wiederholen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Mirrors the strokes from left to right</source>
        <translation>Spiegelt die Striche von links nach rechts</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>What the stars spell, on one line or several</source>
        <translation>Was die Sterne schreiben, in einer oder mehreren Zeilen</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>The font&apos;s family; without one, the system&apos;s</source>
        <translation>Die Schriftfamilie; ohne Angabe die des Systems</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Uses the font&apos;s bold face</source>
        <translation>Verwendet den fetten Schriftschnitt</translation>
    </message>
    <message>
        <source>Traced from</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>What the outline shows; it is traced again when the text or the font differs</source>
        <translation>Was der Umriss zeigt; er wird neu nachgezeichnet, wenn Text oder Schrift abweichen</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The name of the file that was traced; it is never opened again</source>
        <translation>Der Name der nachgezeichneten Datei; sie wird nie wieder geöffnet</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Vieleck</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>Helix</translation>
    </message>
    <message>
        <source>Superformula</source>
        <translation>Superformel</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Fan angle</source>
        <translation>Fächerwinkel</translation>
    </message>
    <message>
        <source>From the first cue to the last; negative leans them inward</source>
        <translation>Vom ersten bis zum letzten Cue; negativ neigt sie nach innen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>From one position to the next</source>
        <translation>Von einer Position zur nächsten</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>Links nach rechts</translation>
    </message>
    <message>
        <source>Right to left</source>
        <translation>Rechts nach links</translation>
    </message>
    <message>
        <source>Centre to the sides</source>
        <translation>Mitte nach außen</translation>
    </message>
    <message>
        <source>Sides to the centre</source>
        <translation>Außen zur Mitte</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>The order in which the positions fire</source>
        <translation>Die Reihenfolge, in der die Positionen schießen</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>How many times the selection is repeated</source>
        <translation>Wie oft die Auswahl wiederholt wird</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Beat</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>On each</source>
        <translation>Auf jeden</translation>
    </message>
    <message>
        <source>How far apart the copies are</source>
        <translation>Wie weit die Kopien auseinanderliegen</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>How much is fired. The draft still follows the loud and quiet passages</source>
        <translation>Wie viel geschossen wird. Der Entwurf folgt trotzdem den lauten und leisen Passagen</translation>
    </message>
    <message>
        <source>A colour for each passage</source>
        <translation>Eine Farbe je Passage</translation>
    </message>
    <message>
        <source>Gold and silver</source>
        <translation>Gold und Silber</translation>
    </message>
    <message>
        <source>Red and gold</source>
        <translation>Rot und Gold</translation>
    </message>
    <message>
        <source>Blue, green and silver</source>
        <translation>Blau, Grün und Silber</translation>
    </message>
    <message>
        <source>Red, white and blue</source>
        <translation>Rot, Weiß und Blau</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>This show</source>
        <translation>Diese Show</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Presets</translation>
    </message>
    <message>
        <source>Where the presets are picked from</source>
        <translation>Woher die Presets genommen werden</translation>
    </message>
    <message>
        <source>Only the range</source>
        <translation>Nur der Bereich</translation>
    </message>
    <message>
        <source>Leaves the cues outside the marked range as they are</source>
        <translation>Lässt die Cues außerhalb des markierten Bereichs unverändert</translation>
    </message>
    <message>
        <source>Keep ignition</source>
        <translation>Zündzeit halten</translation>
    </message>
    <message>
        <source>With another effect or height it is still lit at the same time, and its burst moves</source>
        <translation>Mit anderem Effekt oder anderer Höhe wird zur selben Zeit gezündet, und die Zerlegung verschiebt sich</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>The module or channel, and the cue or pin, that it is wired to</source>
        <translation>Modul oder Kanal und Cue oder Pin, an die er angeschlossen ist</translation>
    </message>
    <message>
        <source>Original text</source>
        <translation>Originaltext</translation>
    </message>
    <message>
        <source>What the cue sheet called it</source>
        <translation>Die Bezeichnung im Zündplan</translation>
    </message>
    <message>
        <source>Angle guessed</source>
        <translation>Winkel geschätzt</translation>
    </message>
    <message>
        <source>The cue sheet gave no angle, and Kamuro fanned it out</source>
        <translation>Der Zündplan gab keinen Winkel an, daher hat Kamuro aufgefächert</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A sound or video file, relative to the show file</source>
        <translation>Eine Audio- oder Videodatei, relativ zur Show-Datei</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>In point</source>
        <translation>In-Punkt</translation>
    </message>
    <message>
        <source>end of the file</source>
        <translation>Dateiende</translation>
    </message>
    <message>
        <source>Out point</source>
        <translation>Out-Punkt</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Beats</translation>
    </message>
    <message>
        <source>The time of each beat, from the start of the file</source>
        <translation>Die Zeit jedes Beats, ab Dateianfang</translation>
    </message>
    <message>
        <source>Beats in a bar</source>
        <translation>Beats pro Takt</translation>
    </message>
    <message>
        <source>4 for most songs, 3 for a waltz</source>
        <translation>4 für die meisten Lieder, 3 für einen Walzer</translation>
    </message>
    <message>
        <source>First bar</source>
        <translation>Erster Takt</translation>
    </message>
    <message>
        <source>A beat that starts a bar, counted from 0</source>
        <translation>Ein Beat, mit dem ein Takt beginnt, ab 0 gezählt</translation>
    </message>
    <message>
        <source>How loud the fireworks are</source>
        <translation>Wie laut das Feuerwerk ist</translation>
    </message>
    <message>
        <source>Leaves the sound of the fireworks out, also of exports</source>
        <translation>Lässt den Klang des Feuerwerks weg, auch in Exporten</translation>
    </message>
    <message>
        <source>Delay by distance</source>
        <translation>Schalllaufzeit</translation>
    </message>
    <message>
        <source>Sound arrives after the light, as it does outdoors. Without this, bangs land on the beat</source>
        <translation>Der Schall kommt nach dem Licht an, wie im Freien. Ohne dies fallen Knalle auf den Beat</translation>
    </message>
    <message>
        <source>Audience at</source>
        <translation>Publikum bei</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Pfeifen</translation>
    </message>
    <message>
        <source>It whistles on its way up</source>
        <translation>Pfeift beim Aufstieg</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>It stands for an effect of a cue sheet that could not be made out</source>
        <translation>Steht für einen Effekt eines Zündplans, der nicht erkannt wurde</translation>
    </message>
    <message>
        <source>16:9, wide</source>
        <translation>16:9, breit</translation>
    </message>
    <message>
        <source>21:9, cinema</source>
        <translation>21:9, Kino</translation>
    </message>
    <message>
        <source>4:3</source>
        <translation>4:3</translation>
    </message>
    <message>
        <source>1:1, square</source>
        <translation>1:1, quadratisch</translation>
    </message>
    <message>
        <source>4:5, portrait</source>
        <translation>4:5, Porträt</translation>
    </message>
    <message>
        <source>9:16, upright</source>
        <translation>9:16, hochkant</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>Freies Feld</translation>
    </message>
    <message>
        <source>City skyline</source>
        <translation>Skyline</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Berge</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>See</translation>
    </message>
    <message>
        <source>My photo</source>
        <translation>Eigenes Foto</translation>
    </message>
    <message>
        <source>Plain sky</source>
        <translation>Nur Himmel</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Where the show takes place</source>
        <translation>Wo die Show stattfindet</translation>
    </message>
    <message>
        <source>How many stars the night has</source>
        <translation>Wie viele Sterne am Nachthimmel stehen</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>From none, through a crescent, to full</source>
        <translation>Von keinem über die Sichel bis zum Vollmond</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Dämmerung</translation>
    </message>
    <message>
        <source>How much daylight is left</source>
        <translation>Wie viel Tageslicht noch übrig ist</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>A picture to stand behind the show, relative to the show file</source>
        <translation>Ein Bild als Hintergrund der Show, relativ zur Show-Datei</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>How far up the picture the fireworks stand</source>
        <translation>In welcher Höhe des Bildes das Feuerwerk steht</translation>
    </message>
    <message>
        <source>Darkens a photo that was taken by day</source>
        <translation>Dunkelt ein bei Tag aufgenommenes Foto ab</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>Vordergrund</translation>
    </message>
    <message>
        <source>A picture of the photo&apos;s shape that is opaque, or white, where things stand in front of the fireworks</source>
        <translation>Ein Bild im Format des Fotos, das dort deckend oder weiß ist, wo etwas vor dem Feuerwerk steht</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umkreisen</translation>
    </message>
    <message>
        <source>How far to the right around the site the camera stands</source>
        <translation>Wie weit rechts um den Abbrennplatz herum die Kamera steht</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>How steeply the camera looks down on the site</source>
        <translation>Wie steil die Kamera auf den Abbrennplatz hinabblickt</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>How large the show is in the picture</source>
        <translation>Wie groß die Show im Bild ist</translation>
    </message>
    <message>
        <source>Camera right</source>
        <translation>Kamera rechts</translation>
    </message>
    <message>
        <source>How far the camera has moved to the right</source>
        <translation>Wie weit die Kamera nach rechts verschoben ist</translation>
    </message>
    <message>
        <source>Camera up</source>
        <translation>Kamera hoch</translation>
    </message>
    <message>
        <source>How far the camera has moved up</source>
        <translation>Wie weit die Kamera nach oben verschoben ist</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Positions of one group fold into one track on the timeline</source>
        <translation>Positionen einer Gruppe werden in der Zeitleiste zu einer Spur zusammengeklappt</translation>
    </message>
    <message>
        <source>Place guessed</source>
        <translation>Ort geschätzt</translation>
    </message>
    <message>
        <source>The cue sheet had no coordinates for it</source>
        <translation>Der Zündplan enthielt keine Koordinaten dafür</translation>
    </message>
    <message>
        <source>What the moment is called</source>
        <translation>Wie der Moment heißt</translation>
    </message>
    <message>
        <source>When it is</source>
        <translation>Wann er ist</translation>
    </message>
    <message>
        <source>The shape of the picture that is presented and exported</source>
        <translation>Das Format des Bildes, das vorgeführt und exportiert wird</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>In stops: 1 makes the fireworks twice as bright</source>
        <translation>In Blendenstufen: 1 macht das Feuerwerk doppelt so hell</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>How much smoke the fireworks leave</source>
        <translation>Wie viel Rauch das Feuerwerk hinterlässt</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>Endet bei</translation>
    </message>
    <message>
        <source>When the show ends; 0 is when the music is over and the sky is dark</source>
        <translation>Wann die Show endet; bei 0, sobald die Musik vorbei und der Himmel dunkel ist</translation>
    </message>
    <message>
        <source>The whole show</source>
        <translation>Die ganze Show</translation>
    </message>
    <message>
        <source>The current preset</source>
        <translation>Das aktuelle Preset</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>A preset is exported alone, framed to fit</source>
        <translation>Ein Preset wird allein und bildfüllend exportiert</translation>
    </message>
    <message>
        <source>MP4 video, to share</source>
        <translation>MP4-Video, zum Teilen</translation>
    </message>
    <message>
        <source>WebM video, for the web</source>
        <translation>WebM-Video, fürs Web</translation>
    </message>
    <message>
        <source>ProRes 4444, for compositing</source>
        <translation>ProRes 4444, für Compositing</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>PNG frames</source>
        <translation>PNG-Einzelbilder</translation>
    </message>
    <message>
        <source>Sprite sheet, for games</source>
        <translation>Spritesheet, für Spiele</translation>
    </message>
    <message>
        <source>One PNG picture</source>
        <translation>Ein PNG-Bild</translation>
    </message>
    <message>
        <source>WAV sound</source>
        <translation>WAV-Ton</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Videos have the music and the effects</source>
        <translation>Videos enthalten die Musik und die Effektgeräusche</translation>
    </message>
    <message>
        <source>360p, for GIFs</source>
        <translation>360p, für GIFs</translation>
    </message>
    <message>
        <source>720p, for messages</source>
        <translation>720p, für Nachrichten</translation>
    </message>
    <message>
        <source>1080p, for screens and phones</source>
        <translation>1080p, für Monitor und Handy</translation>
    </message>
    <message>
        <source>1440p</source>
        <translation>1440p</translation>
    </message>
    <message>
        <source>4K</source>
        <translation>4K</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>In the aspect ratio of the show</source>
        <translation>Im Seitenverhältnis der Show</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>In Pixeln</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>30 suits most uses; 60 is smoother</source>
        <translation>30 passt meistens; 60 ist flüssiger</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellengröße</translation>
    </message>
    <message>
        <source>The width and height of each frame, in pixels</source>
        <translation>Breite und Höhe jedes Einzelbilds, in Pixeln</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>The frames are spread evenly over the time</source>
        <translation>Die Einzelbilder werden gleichmäßig über die Zeit verteilt</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>Die Kulisse</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>With its lift</source>
        <translation>Mit Aufstieg</translation>
    </message>
    <message>
        <source>Starts at the launch, with the ground in the picture</source>
        <translation>Beginnt beim Abschuss, mit dem Boden im Bild</translation>
    </message>
    <message>
        <source>With smoke</source>
        <translation>Mit Rauch</translation>
    </message>
    <message>
        <source>The smoke is lit by the burst</source>
        <translation>Der Rauch wird vom Effekt beleuchtet</translation>
    </message>
    <message>
        <source>Another number gives another shot of the same preset</source>
        <translation>Eine andere Zahl ergibt einen anderen Schuss desselben Presets</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Adds or removes positions, and spreads them evenly</source>
        <translation>Fügt Positionen hinzu oder entfernt sie und verteilt sie gleichmäßig</translation>
    </message>
    <message>
        <source>Speaker delay, ms</source>
        <translation>Tonverzug, ms</translation>
    </message>
    <message>
        <source>Wireless speakers sound late, often by 200 ms. Raise this until the test bang and its flash come together</source>
        <translation>Funklautsprecher klingen verspätet, oft um 200 ms. Erhöhen Sie den Wert, bis Testknall und Blitz zusammenfallen</translation>
    </message>
    <message>
        <source>Reduce flashing</source>
        <translation>Weniger Blitze</translation>
    </message>
    <message>
        <source>Strobes burn steadily, and breaks and crackle are soft</source>
        <translation>Blinker brennen gleichmäßig, Zerlegungen und Crackling sind gedämpft</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Over the show</source>
        <translation>Über der Show</translation>
    </message>
    <message>
        <source>Over an empty sky</source>
        <translation>Am leeren Himmel</translation>
    </message>
    <message>
        <source>Fire live</source>
        <translation>Live schießen</translation>
    </message>
    <message>
        <source>The keys 1 to 9 and clicks fire presets, and the right button draws rays</source>
        <translation>Die Tasten 1 bis 9 und Klicks schießen Presets, die rechte Maustaste zeichnet Strahlen</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>At the end the show starts again. Without this the screen stays black</source>
        <translation>Am Ende beginnt die Show von vorn. Ohne dies bleibt der Bildschirm schwarz</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>When I press Space</source>
        <translation>Mit der Leertaste</translation>
    </message>
    <message>
        <source>By the clock</source>
        <translation>Nach Uhrzeit</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Until then the screen is black</source>
        <translation>Bis dahin ist der Bildschirm schwarz</translation>
    </message>
    <message>
        <source>Starry sky</source>
        <translation>Sternenhimmel</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <translation>Bildformat</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Unregelmäßigkeit</translation>
    </message>
    <message>
        <source>At 0 every shell is perfect. With more they are ragged, and differ in height, size and light</source>
        <translation>Bei 0 ist jede Bombe perfekt. Darüber fransen sie aus und unterscheiden sich in Höhe, Größe und Licht</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>When the shutter closes</source>
        <translation>Wann der Verschluss schließt</translation>
    </message>
    <message>
        <source>Shutter time</source>
        <translation>Belichtungszeit</translation>
    </message>
    <message>
        <source>How long the shutter is open, up to 30 seconds</source>
        <translation>Wie lange der Verschluss offen ist, bis zu 30 Sekunden</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Bauwerk</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Was es ist</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>How many positions it carries</source>
        <translation>Wie viele Positionen es trägt</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>How the positions stand, as seen from above</source>
        <translation>Wie die Positionen von oben gesehen stehen</translation>
    </message>
    <message>
        <source>Positions are added or removed until there are so many</source>
        <translation>Positionen werden ergänzt oder entfernt, bis es so viele sind</translation>
    </message>
    <message>
        <source>How many stand behind each other</source>
        <translation>Wie viele hintereinander stehen</translation>
    </message>
    <message>
        <source>From the leftmost to the rightmost</source>
        <translation>Von ganz links bis ganz rechts</translation>
    </message>
    <message>
        <source>The positions get this name, with a number for their order</source>
        <translation>Die Positionen erhalten diesen Namen und eine laufende Nummer</translation>
    </message>
    <message>
        <source>Stands still</source>
        <translation>Steht still</translation>
    </message>
    <message>
        <source>Follows my keys</source>
        <translation>Folgt meinen Keyframes</translation>
    </message>
    <message>
        <source>Follows the director</source>
        <translation>Folgt der Regie</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>The director films the show by itself. Over a photo the camera always stands still</source>
        <translation>Die Regie filmt die Show von selbst. Vor einem Foto steht die Kamera immer still</translation>
    </message>
    <message>
        <source>When the camera is there</source>
        <translation>Wann die Kamera dort ist</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Where the camera stands</source>
        <translation>Wo die Kamera steht</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>What it looks at</source>
        <translation>Worauf sie blickt</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>The angle from the top of the picture to the bottom</source>
        <translation>Der Winkel vom oberen bis zum unteren Bildrand</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>The camera rests at the key before, and then jumps to this one</source>
        <translation>Die Kamera ruht am Keyframe davor und springt dann zu diesem</translation>
    </message>
    <message>
        <source>Lens shift</source>
        <translation>Objektiv-Shift</translation>
    </message>
    <message>
        <source>Moves the picture up by this much of its height, and keeps upright things upright</source>
        <translation>Verschiebt den Ausschnitt um diesen Teil seiner Höhe nach oben; Senkrechtes bleibt senkrecht</translation>
    </message>
    <message>
        <source>The lean of the tube from the vertical; negative is to the left. A shell leans by 80° at most</source>
        <translation>Die Neigung des Rohrs gegen die Senkrechte; negativ ist nach links. Eine Bombe neigt sich um höchstens 80°</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Vorneigung</translation>
    </message>
    <message>
        <source>The lean of the tube toward the audience; negative is away from it</source>
        <translation>Die Neigung des Rohrs zum Publikum; negativ ist von ihm weg</translation>
    </message>
    <message>
        <source>Painted foreground</source>
        <translation>Gemalter Vordergrund</translation>
    </message>
    <message>
        <source>The foreground as it was painted in the editor, as a PNG in Base64. It takes the place of the mask</source>
        <translation>Der im Editor gemalte Vordergrund, als PNG in Base64. Er ersetzt die Maske</translation>
    </message>
    <message>
        <source>How far above the ground it stands</source>
        <translation>Wie hoch über dem Boden sie steht</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Big wheel</source>
        <translation>Riesenrad</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>Ponton</translation>
    </message>
    <message>
        <source>What positions call the structure</source>
        <translation>Wie Positionen das Bauwerk nennen</translation>
    </message>
    <message>
        <source>The length of a bridge or a barge, the height of a tower, or the diameter of a wheel</source>
        <translation>Die Länge einer Brücke oder eines Pontons, die Höhe eines Turms oder der Durchmesser eines Riesenrads</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>How far its front is turned to the right</source>
        <translation>Wie weit seine Vorderseite nach rechts gedreht ist</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lampen</translation>
    </message>
    <message>
        <source>The colour of its lamps; black turns them off</source>
        <translation>Die Farbe seiner Lampen; Schwarz schaltet sie aus</translation>
    </message>
    <message>
        <source>Rows of the grid</source>
        <translation>Reihen des Rasters</translation>
    </message>
    <message>
        <source>At 0 the meteors fall straight down; with more they fly to the right</source>
        <translation>Bei 0 fallen die Meteore senkrecht; bei mehr fliegen sie nach rechts</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>How fast the fastest meteors fly</source>
        <translation>Wie schnell die schnellsten Meteore fliegen</translation>
    </message>
    <message>
        <source>How many meteors come in a second</source>
        <translation>Wie viele Meteore pro Sekunde kommen</translation>
    </message>
    <message>
        <source>No: it bursts</source>
        <translation>Nein: Sie zerlegt</translation>
    </message>
    <message>
        <source>Along its strokes</source>
        <translation>Entlang der Striche</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Von links</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>Von rechts</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>From the bottom</source>
        <translation>Von unten</translation>
    </message>
    <message>
        <source>From the centre</source>
        <translation>Von der Mitte</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>How long the stars stand still from their bloom time. They burn that much longer</source>
        <translation>Wie lange die Sterne ab der Entfaltungszeit stillstehen. Sie brennen entsprechend länger</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Rotieren</translation>
    </message>
    <message>
        <source>How fast the figure turns while it holds, with its front going to the right</source>
        <translation>Wie schnell sich die Figur beim Halten dreht; ihre Vorderseite wandert nach rechts</translation>
    </message>
    <message>
        <source>Write on</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>The stars light one after another where they stand, until the bloom time</source>
        <translation>Die Sterne zünden nacheinander an ihrem Platz, bis zur Entfaltungszeit</translation>
    </message>
    <message>
        <source>Offset right</source>
        <translation>Versatz rechts</translation>
    </message>
    <message>
        <source>How far to the right of the break the shape stands at bloom time</source>
        <translation>Wie weit rechts vom Zerlegepunkt die Form zur Entfaltungszeit steht</translation>
    </message>
    <message>
        <source>Offset up</source>
        <translation>Versatz oben</translation>
    </message>
    <message>
        <source>How far above the break the shape stands at bloom time</source>
        <translation>Wie weit über dem Zerlegepunkt die Form zur Entfaltungszeit steht</translation>
    </message>
    <message>
        <source>Offset front</source>
        <translation>Versatz vorn</translation>
    </message>
    <message>
        <source>How far toward the audience the shape stands at bloom time</source>
        <translation>Wie weit zum Publikum hin die Form zur Entfaltungszeit steht</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>How the stars&apos; light, their size and the amount of their sparks change as they burn</source>
        <translation>Wie sich Licht, Größe und Funkenmenge der Sterne beim Brennen ändern</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>The layer and its children are kept, but not fired</source>
        <translation>Die Ebene und ihre Unterebenen bleiben erhalten, werden aber nicht gezündet</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Funken</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Gleichbleibend</translation>
    </message>
    <message>
        <source>Swell</source>
        <translation>Anschwellen</translation>
    </message>
    <message>
        <source>Die away</source>
        <translation>Abklingen</translation>
    </message>
    <message>
        <source>Vanish and return</source>
        <translation>Verschwinden und wiederkehren</translation>
    </message>
    <message>
        <source>Start late</source>
        <translation>Spät beginnen</translation>
    </message>
    <message>
        <source>Last flare</source>
        <translation>Letztes Aufleuchten</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Pulsieren</translation>
    </message>
    <message>
        <source>Held figures and solids</source>
        <translation>Stehende Figuren und Körper</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Wulst</translation>
    </message>
    <message>
        <source>The thickness of the torus&apos;s tube over its whole width</source>
        <translation>Die Dicke des Wulsts im Verhältnis zur ganzen Breite des Torus</translation>
    </message>
    <message>
        <source>z(t)</source>
        <translation>z(t)</translation>
    </message>
    <message>
        <source>How far toward the audience each point is; without it the curve is flat</source>
        <translation>Wie weit jeder Punkt zum Publikum hin liegt; ohne Angabe ist die Kurve flach</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Breaks a long line, and keeps an automatic diameter inside the figure around the text</source>
        <translation>Bricht eine lange Zeile um und hält einen automatischen Durchmesser innerhalb der Figur um den Text</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Surface points</source>
        <translation>Oberflächenpunkte</translation>
    </message>
    <message>
        <source>Points on the model&apos;s surface; the stars take them from the first on</source>
        <translation>Punkte auf der Oberfläche des Modells; die Sterne belegen sie der Reihe nach</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Extruded</source>
        <translation>Extrudiert</translation>
    </message>
    <message>
        <source>Turned on a lathe</source>
        <translation>Gedrechselt</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Gives a flat figure depth, by drawing it out or by turning it about its upright axis</source>
        <translation>Gibt einer flachen Figur Tiefe, durch Extrudieren oder durch Drehen um ihre senkrechte Achse</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>The extruded figure&apos;s depth over its diameter</source>
        <translation>Die Tiefe der extrudierten Figur im Verhältnis zu ihrem Durchmesser</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Schwenk</translation>
    </message>
    <message>
        <source>Turns the front of the shape to the right</source>
        <translation>Dreht die Vorderseite der Form nach rechts</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Swaps the left and the right of the shape</source>
        <translation>Vertauscht links und rechts der Form</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globus</translation>
    </message>
    <message>
        <source>Full heart</source>
        <translation>Volles Herz</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Kein Wechsel</translation>
    </message>
    <message>
        <source>Later sparks</source>
        <translation>Spätere Funken</translation>
    </message>
    <message>
        <source>The sparks that each star changes to, as a peony does that turns to glitter</source>
        <translation>Die Funken, zu denen jeder Stern wechselt, wie bei einer Päonie, die zu Flimmer wird</translation>
    </message>
    <message>
        <source>Change at</source>
        <translation>Wechsel bei</translation>
    </message>
    <message>
        <source>The share of the burn time after which the sparks change</source>
        <translation>Der Anteil der Brenndauer, nach dem die Funken wechseln</translation>
    </message>
    <message>
        <source>Later amount</source>
        <translation>Spätere Menge</translation>
    </message>
    <message>
        <source>How dense the later trail is</source>
        <translation>Wie dicht der spätere Schweif ist</translation>
    </message>
    <message>
        <source>Later glitter</source>
        <translation>Später Flimmer</translation>
    </message>
    <message>
        <source>The share of the later sparks that flash</source>
        <translation>Der Anteil der späteren Funken, die aufblitzen</translation>
    </message>
    <message>
        <source>My own colours</source>
        <translation>Eigene Farben</translation>
    </message>
    <message>
        <source>The colours of the draft. Cues are recoloured where no preset has them</source>
        <translation>Die Farben des Entwurfs. Hat kein Preset sie, werden Cues umgefärbt</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Each passage takes two of these</source>
        <translation>Jede Passage nimmt zwei davon</translation>
    </message>
    <message>
        <source>Keep my cues</source>
        <translation>Meine Cues behalten</translation>
    </message>
    <message>
        <source>Works around the cues that you have placed or changed. Without this they are replaced</source>
        <translation>Spart die Cues aus, die Sie gesetzt oder geändert haben. Sonst werden sie ersetzt</translation>
    </message>
    <message>
        <source>In seconds, or a bar and a beat such as 17|1</source>
        <translation>In Sekunden, oder Takt und Beat wie 17|1</translation>
    </message>
    <message>
        <source>Bars are whole; beats and seconds need not be</source>
        <translation>Takte sind ganzzahlig, Beats und Sekunden nicht unbedingt</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>Gezählt in</translation>
    </message>
    <message>
        <source>Without music, a beat is half a second</source>
        <translation>Ohne Musik dauert ein Beat eine halbe Sekunde</translation>
    </message>
    <message>
        <source>Move the music too</source>
        <translation>Musik mitverschieben</translation>
    </message>
    <message>
        <source>Cuts the song there, so that all cues keep their place in it</source>
        <translation>Schneidet das Stück dort, sodass alle Cues ihre Stelle darin behalten</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Those of the cues</source>
        <translation>Die der Cues</translation>
    </message>
    <message>
        <source>The left half</source>
        <translation>Die linke Hälfte</translation>
    </message>
    <message>
        <source>The right half</source>
        <translation>Die rechte Hälfte</translation>
    </message>
    <message>
        <source>The middle ones</source>
        <translation>Die mittleren</translation>
    </message>
    <message>
        <source>The outer ones</source>
        <translation>Die äußeren</translation>
    </message>
    <message>
        <source>Every other one</source>
        <translation>Jede zweite</translation>
    </message>
    <message>
        <source>Those selected in the plan</source>
        <translation>Die im Plan gewählten</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Gleichzeitig</translation>
    </message>
    <message>
        <source>Bouncing there and back</source>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Parallel</translation>
    </message>
    <message>
        <source>Crossing fans</source>
        <translation>Gekreuzte Fächer</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Gleich hoch</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Gestreut</translation>
    </message>
    <message>
        <source>Where the cues are fired. They are copied where they are too few</source>
        <translation>Wo die Cues gezündet werden. Sind es zu wenige, werden sie kopiert</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>One fan spreads over all positions. With crossing fans, each position has its own</source>
        <translation>Ein Fächer reicht über alle Positionen. Bei gekreuzten Fächern hat jede ihren eigenen</translation>
    </message>
    <message>
        <source>How far all lean to the right</source>
        <translation>Wie weit sich alle nach rechts neigen</translation>
    </message>
    <message>
        <source>How many each position fires at once. A crossing fan has two at least</source>
        <translation>Wie viele jede Position zugleich schießt. Ein gekreuzter Fächer hat mindestens zwei</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <source>The line that the bursts make across the sky</source>
        <translation>Die Linie, die die Effekte am Himmel bilden</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Am höchsten</translation>
    </message>
    <message>
        <source>The height of the highest burst</source>
        <translation>Die Höhe des höchsten Effekts</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Am tiefsten</translation>
    </message>
    <message>
        <source>The height of the lowest burst</source>
        <translation>Die Höhe des tiefsten Effekts</translation>
    </message>
    <message>
        <source>The cues take these in turn. Without any they keep their own</source>
        <translation>Die Cues nehmen diese der Reihe nach. Ohne Farben behalten sie ihre eigenen</translation>
    </message>
    <message>
        <source>Takes the place of the main colour, for this cue alone</source>
        <translation>Ersetzt die Hauptfarbe, nur für diesen Cue</translation>
    </message>
    <message>
        <source>Other colours</source>
        <translation>Weitere Farben</translation>
    </message>
    <message>
        <source>Pairs of colours; the second of each takes the place of the first</source>
        <translation>Farbpaare; die zweite ersetzt jeweils die erste</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Swaps the left and the right of the pattern</source>
        <translation>Tauscht links und rechts im Muster</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Moves the pattern by this many positions to the right. What passes one end comes in at the other</source>
        <translation>Verschiebt das Muster um so viele Positionen nach rechts. Was an einem Ende hinausgeht, kommt am anderen herein</translation>
    </message>
    <message>
        <source>At 200% each beat of the pattern takes two of the music</source>
        <translation>Bei 200 % dauert jeder Beat des Musters zwei der Musik</translation>
    </message>
    <message>
        <source>Composed</source>
        <translation>Choreografiert</translation>
    </message>
    <message>
        <source>Compose wrote it and nobody has changed it, so a new draft replaces it</source>
        <translation>Stammt unverändert aus einem Entwurf, darum ersetzt ihn ein neuer</translation>
    </message>
    <message>
        <source>The beats from the start of the block until the audience sees the cue</source>
        <translation>Die Beats vom Anfang des Blocks, bis das Publikum den Cue sieht</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Bomben</translation>
    </message>
    <message>
        <source>In cakes</source>
        <translation>In Batterien</translation>
    </message>
    <message>
        <source>Comets</source>
        <translation>Kometen</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Feuertöpfe</translation>
    </message>
    <message>
        <source>Fountains</source>
        <translation>Fontänen</translation>
    </message>
    <message>
        <source>How long the whole file is; it is measured when the song is loaded</source>
        <translation>Wie lang die ganze Datei ist; das wird beim Laden des Stücks gemessen</translation>
    </message>
    <message>
        <source>How loud the song is</source>
        <translation>Wie laut das Stück ist</translation>
    </message>
    <message>
        <source>Leaves the song out, also of exports</source>
        <translation>Lässt das Stück weg, auch beim Export</translation>
    </message>
    <message>
        <source>The time of the show at which the song begins</source>
        <translation>Die Zeit der Show, zu der das Stück beginnt</translation>
    </message>
    <message>
        <source>How far into the file the song begins</source>
        <translation>Wie weit in der Datei das Stück beginnt</translation>
    </message>
    <message>
        <source>How far into the file the song ends; 0 is the end of the file</source>
        <translation>Wie weit in der Datei das Stück endet; 0 ist das Dateiende</translation>
    </message>
    <message>
        <source>How long the song takes to come up</source>
        <translation>Wie lange das Stück zum Einblenden braucht</translation>
    </message>
    <message>
        <source>How long the song takes to die away</source>
        <translation>Wie lange das Stück zum Ausblenden braucht</translation>
    </message>
    <message>
        <source>Beats doubtful</source>
        <translation>Beats zweifelhaft</translation>
    </message>
    <message>
        <source>The beats that were found may be wrong, and nobody has checked them</source>
        <translation>Die erkannten Beats können falsch sein, und niemand hat sie geprüft</translation>
    </message>
    <message>
        <source>What blocks call the pattern</source>
        <translation>Wie Blöcke das Muster nennen</translation>
    </message>
    <message>
        <source>A range</source>
        <translation>Ein Bereich</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>HAP, for VJ software</source>
        <translation>HAP, für VJ-Programme</translation>
    </message>
    <message>
        <source>OpenEXR frames, in linear light</source>
        <translation>OpenEXR-Einzelbilder, in linearem Licht</translation>
    </message>
    <message>
        <source>One OpenEXR picture</source>
        <translation>Ein OpenEXR-Bild</translation>
    </message>
    <message>
        <source>USD points, for 3D programs</source>
        <translation>USD-Punkte, für 3D-Programme</translation>
    </message>
    <message>
        <source>The selected presets</source>
        <translation>Die ausgewählten Presets</translation>
    </message>
    <message>
        <source>All but MP4 and GIF can be transparent</source>
        <translation>Alles außer MP4 und GIF kann transparent sein</translation>
    </message>
    <message>
        <source>The end dissolves into the start. Of a fountain or a flame, the steady part is taken</source>
        <translation>Das Ende blendet in den Anfang über. Von einer Fontäne oder Flamme wird der gleichmäßige Teil genommen</translation>
    </message>
    <message>
        <source>With glow</source>
        <translation>Mit Lichthof</translation>
    </message>
    <message>
        <source>Leave it out to add your own when you composite</source>
        <translation>Weglassen, um beim Compositing Eigenes hinzuzufügen</translation>
    </message>
    <message>
        <source>Over the desktop</source>
        <translation>Über dem Desktop</translation>
    </message>
    <message>
        <source>Only the fireworks are seen, over all other windows, and clicks pass through them</source>
        <translation>Nur das Feuerwerk ist zu sehen, über allen Fenstern, und Klicks gehen hindurch</translation>
    </message>
    <message>
        <source>In place of the cues and the music, a show that is composed as it goes, in the same scene</source>
        <translation>Statt der Cues und der Musik eine Show, die beim Abspielen entsteht, in derselben Szene</translation>
    </message>
    <message>
        <source>From a few shells at a time to a full sky</source>
        <translation>Von wenigen Bomben zugleich bis zum vollen Himmel</translation>
    </message>
    <message>
        <source>Fill the wait</source>
        <translation>Wartezeit füllen</translation>
    </message>
    <message>
        <source>An endless show plays until shortly before the start</source>
        <translation>Eine endlose Show läuft bis kurz vor dem Start</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>The audience sees the time that is left</source>
        <translation>Das Publikum sieht die verbleibende Zeit</translation>
    </message>
    <message>
        <source>Frame follows</source>
        <translation>Ausschnitt folgt</translation>
    </message>
    <message>
        <source>The frame grows to hold the cues that you place. Setting it turns this off</source>
        <translation>Der Ausschnitt wächst mit den Cues, die Sie setzen. Wer ihn einstellt, schaltet das aus</translation>
    </message>
    <message>
        <source>Centre lines</source>
        <translation>Mittellinien</translation>
    </message>
    <message>
        <source>One line of stars runs along the middle of each stroke</source>
        <translation>Eine Linie aus Sternen läuft in der Mitte jedes Strichs</translation>
    </message>
    <message>
        <source>Stars cover the model&apos;s surface, in place of its lines</source>
        <translation>Die Sterne bedecken die Oberfläche des Modells statt seiner Linien</translation>
    </message>
    <message>
        <source>The model&apos;s sharp edges, or a drawing of it from the front</source>
        <translation>Die scharfen Kanten des Modells oder eine Zeichnung von vorn</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How heavy the fire is, beside what suits the fineness of the figure</source>
        <translation>Wie kräftig das Feuer ist, gemessen an dem, was zur Feinheit der Figur passt</translation>
    </message>
    <message>
        <source>Its own colours</source>
        <translation>Eigenen Farben</translation>
    </message>
    <message>
        <source>Burns in</source>
        <translation>Brennt in</translation>
    </message>
    <message>
        <source>Gold and silver take the place of the layer&apos;s colours, which are kept</source>
        <translation>Gold und Silber treten an die Stelle der Farben der Ebene, die erhalten bleiben</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Köpfe</translation>
    </message>
    <message>
        <source>How bright the stars themselves are in their fire</source>
        <translation>Wie hell die Sterne selbst in ihrem Feuer sind</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Staub</translation>
    </message>
    <message>
        <source>The fine light that fills the line between the stars</source>
        <translation>Das feine Licht, das die Linie zwischen den Sternen füllt</translation>
    </message>
    <message>
        <source>Flames</source>
        <translation>Flammen</translation>
    </message>
    <message>
        <source>The flames behind flying stars, and the tongues above held ones</source>
        <translation>Die Flammen hinter fliegenden Sternen und die Zungen über stehenden</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>Körner</translation>
    </message>
    <message>
        <source>The gold grains behind flying stars</source>
        <translation>Die goldenen Körner hinter fliegenden Sternen</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>The embers that rise from a held figure, and that a dying one crumbles into</source>
        <translation>Die Glut, die von einer stehenden Figur aufsteigt und in die eine erlöschende zerfällt</translation>
    </message>
    <message>
        <source>Ropes</source>
        <translation>Schnüre</translation>
    </message>
    <message>
        <source>Thick gold tails, which on a held figure point to a spot below it</source>
        <translation>Dicke goldene Schweife, die bei einer stehenden Figur auf einen Punkt darunter zeigen</translation>
    </message>
    <message>
        <source>Darts</source>
        <translation>Sprühfunken</translation>
    </message>
    <message>
        <source>The forked sparks of a sparkler</source>
        <translation>Die gegabelten Funken einer Wunderkerze</translation>
    </message>
    <message>
        <source>Drips</source>
        <translation>Tropfen</translation>
    </message>
    <message>
        <source>The gold rain that falls from the figure</source>
        <translation>Der Goldregen, der von der Figur fällt</translation>
    </message>
    <message>
        <source>Glints</source>
        <translation>Blitzer</translation>
    </message>
    <message>
        <source>Fine sparks that flash</source>
        <translation>Feine Funken, die aufblitzen</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>Knistern</translation>
    </message>
    <message>
        <source>Small flowers that pop all along the lines</source>
        <translation>Kleine Blüten, die überall auf den Linien aufplatzen</translation>
    </message>
    <message>
        <source>Figure glow</source>
        <translation>Schein der Figur</translation>
    </message>
    <message>
        <source>The mottled glow around the figure</source>
        <translation>Der wolkige Schein um die Figur</translation>
    </message>
    <message>
        <source>The share of the burn time that a change takes to cross the shape; below 0 it runs backward</source>
        <translation>Der Anteil der Brenndauer, in dem ein Wechsel über die Form läuft; unter 0 läuft er rückwärts</translation>
    </message>
    <message>
        <source>Round the clock</source>
        <translation>Im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Sweep runs</source>
        <translation>Lauf der Farbwelle</translation>
    </message>
    <message>
        <source>The way in which a change of colour crosses the shape</source>
        <translation>Wie ein Farbwechsel über die Form läuft</translation>
    </message>
    <message>
        <source>Sweep angle</source>
        <translation>Winkel der Farbwelle</translation>
    </message>
    <message>
        <source>Turns the sweep anticlockwise. At 0 it starts from the left, or at twelve o&apos;clock</source>
        <translation>Dreht den Lauf gegen den Uhrzeigersinn. Bei 0 beginnt er links oder bei zwölf Uhr</translation>
    </message>
    <message>
        <source>Best moment</source>
        <translation>Bester Moment</translation>
    </message>
    <message>
        <source>How long after its cue&apos;s time the thumbnail shows the preset</source>
        <translation>Wie lange nach der Zeit seines Cues das Vorschaubild das Preset zeigt</translation>
    </message>
    <message>
        <source>Petal width</source>
        <translation>Blattbreite</translation>
    </message>
    <message>
        <source>How broad each petal is</source>
        <translation>Wie breit jedes Blütenblatt ist</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>What the pack is called</source>
        <translation>Wie das Paket heißt</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Who made the presets</source>
        <translation>Wer die Presets gemacht hat</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>What else people should know, such as how the presets may be used</source>
        <translation>Was man noch wissen sollte, etwa wie die Presets verwendet werden dürfen</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>Kontaktbogen</translation>
    </message>
    <message>
        <source>A picture of the presets, as a JPEG in Base64</source>
        <translation>Ein Bild der Presets, als JPEG in Base64</translation>
    </message>
    <message>
        <source>Pick an arrangement first</source>
        <translation>Erst eine Anordnung wählen</translation>
    </message>
    <message>
        <source>size, width, radius</source>
        <translation>Größe, Breite, Radius</translation>
    </message>
    <message>
        <source>freeze, hang time, lancework</source>
        <translation>Einfrieren, Standzeit, Lichterbild</translation>
    </message>
    <message>
        <source>Set a hold first</source>
        <translation>Erst „Halten“ einstellen</translation>
    </message>
    <message>
        <source>handwriting, reveal, draw on</source>
        <translation>Handschrift, Aufdecken, Schreiben</translation>
    </message>
    <message>
        <source>Pick a shape of lines first</source>
        <translation>Erst eine Linienform wählen</translation>
    </message>
    <message>
        <source>Add a change first</source>
        <translation>Erst einen Wechsel einfügen</translation>
    </message>
    <message>
        <source>Set a sweep first</source>
        <translation>Erst eine Farbwelle einstellen</translation>
    </message>
    <message>
        <source>color, hue, tint</source>
        <translation>Farbton, Tönung</translation>
    </message>
    <message>
        <source>Change “Colour by” first</source>
        <translation>Erst „Färben nach“ ändern</translation>
    </message>
    <message>
        <source>color changing, transition, gradient</source>
        <translation>Verwandlung, Übergang, Verlauf</translation>
    </message>
    <message>
        <source>ghost, wipe</source>
        <translation>Ghost, Wischer</translation>
    </message>
    <message>
        <source>duration, lifetime</source>
        <translation>Dauer, Lebensdauer</translation>
    </message>
    <message>
        <source>blink, flicker, twinkle</source>
        <translation>Blinker, Flackern, Funkeln</translation>
    </message>
    <message>
        <source>altitude, elevation</source>
        <translation>Höhe, Steighöhe</translation>
    </message>
    <message>
        <source>prefire, rise time</source>
        <translation>Prefire, Vorzündzeit, Steigzeit</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>The pack that it came from, by which the library can be filtered</source>
        <translation>Das Paket, aus dem es stammt; die Bibliothek lässt sich danach filtern</translation>
    </message>
    <message>
        <source>Only an extruded body has one</source>
        <translation>Nur bei extrudiertem Körper</translation>
    </message>
    <message>
        <source>Pick later sparks first</source>
        <translation>Erst spätere Funken wählen</translation>
    </message>
    <message>
        <source>flitter, sparkle</source>
        <translation>Flitter, Flimmer, Funkeln</translation>
    </message>
    <message>
        <source>Pick a kind of sparks first</source>
        <translation>Erst eine Funkenart wählen</translation>
    </message>
    <message>
        <source>tail, trail, comet</source>
        <translation>Schweif, Spur, Komet</translation>
    </message>
    <message>
        <source>Photo zoom</source>
        <translation>Fotozoom</translation>
    </message>
    <message>
        <source>At 100% the photo just fills the picture</source>
        <translation>Bei 100 % füllt das Foto das Bild gerade aus</translation>
    </message>
    <message>
        <source>Crop across</source>
        <translation>Ausschnitt quer</translation>
    </message>
    <message>
        <source>Which part of the photo is shown, from its left edge to its right</source>
        <translation>Welcher Teil des Fotos zu sehen ist, vom linken bis zum rechten Rand</translation>
    </message>
    <message>
        <source>Crop up</source>
        <translation>Ausschnitt hoch</translation>
    </message>
    <message>
        <source>Which part of the photo is shown, from its lower edge to its upper</source>
        <translation>Welcher Teil des Fotos zu sehen ist, vom unteren bis zum oberen Rand</translation>
    </message>
    <message>
        <source>motion blur, persistence</source>
        <translation>Bewegungsunschärfe, Nachleuchten</translation>
    </message>
    <message>
        <source>bloom, halo</source>
        <translation>Schein, Lichthof</translation>
    </message>
    <message>
        <source>The colours of this show, which every colour picker offers</source>
        <translation>Die Farben dieser Show, die jeder Farbwähler anbietet</translation>
    </message>
    <message>
        <source>Improvise for ever</source>
        <translation>Endlos improvisieren</translation>
    </message>
    <message>
        <source>Each curve starts again after its last key</source>
        <translation>Jede Kurve beginnt nach ihrem letzten Key von vorn</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>The curves bend through their keys, and have no corners</source>
        <translation>Die Kurven laufen ohne Ecken durch ihre Keys</translation>
    </message>
    <message>
        <source>On the beats</source>
        <translation>Im Takt</translation>
    </message>
    <message>
        <source>The times of the keys are beats of the show&apos;s music, and not seconds</source>
        <translation>Die Zeiten der Keys sind Schläge der Musik und keine Sekunden</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>The size of the figure over time, about its middle</source>
        <translation>Die Größe der Figur im Lauf der Zeit, um ihre Mitte</translation>
    </message>
    <message>
        <source>How far the figure has turned anticlockwise over time</source>
        <translation>Wie weit sich die Figur im Lauf der Zeit gegen den Uhrzeigersinn dreht</translation>
    </message>
    <message>
        <source>How far its front has turned to the right over time</source>
        <translation>Wie weit sich ihre Vorderseite im Lauf der Zeit nach rechts dreht</translation>
    </message>
    <message>
        <source>How far its top has leaned away from the audience over time</source>
        <translation>Wie weit sich ihre Oberkante im Lauf der Zeit vom Publikum weg neigt</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>How far the figure has moved to the right over time</source>
        <translation>Wie weit sich die Figur im Lauf der Zeit nach rechts bewegt</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>How far the figure has moved up over time</source>
        <translation>Wie weit sich die Figur im Lauf der Zeit nach oben bewegt</translation>
    </message>
    <message>
        <source>Move front</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>How far the figure has moved toward the audience over time</source>
        <translation>Wie weit sich die Figur im Lauf der Zeit zum Publikum bewegt</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Falten</translation>
    </message>
    <message>
        <source>How far its two halves have swung forward over time, as wings do</source>
        <translation>Wie weit ihre beiden Hälften im Lauf der Zeit wie Flügel nach vorn schwingen</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Wehen</translation>
    </message>
    <message>
        <source>The height of the waves that run through it from the left, as a share of its diameter</source>
        <translation>Die Höhe der Wellen, die von links hindurchlaufen, als Anteil des Durchmessers</translation>
    </message>
    <message>
        <source>Set “Emit for” first</source>
        <translation>Zuerst „Ausstoßdauer“ einstellen</translation>
    </message>
    <message>
        <source>Figures that move and morph</source>
        <translation>Bewegte und verwandelte Figuren</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fließen</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Wirbeln</translation>
    </message>
    <message>
        <source>Burst and gather</source>
        <translation>Zerstieben und sammeln</translation>
    </message>
    <message>
        <source>The stars</source>
        <translation>Die Sterne</translation>
    </message>
    <message>
        <source>How the stars get here from the figure before</source>
        <translation>Wie die Sterne von der vorigen Figur hierher kommen</translation>
    </message>
    <message>
        <source>morph, transform, turn into</source>
        <translation>Morph, verwandeln, Übergang</translation>
    </message>
    <message>
        <source>Travel time</source>
        <translation>Wegzeit</translation>
    </message>
    <message>
        <source>How long the stars take from the figure before to this one</source>
        <translation>Wie lange die Sterne von der vorigen Figur zu dieser brauchen</translation>
    </message>
    <message>
        <source>Give it arms first</source>
        <translation>Zuerst Arme angeben</translation>
    </message>
    <message>
        <source>The stars leave from the ends of this many turning arms, and the shape turns with them</source>
        <translation>Die Sterne treten an den Enden so vieler drehender Arme aus, und die Form dreht sich mit</translation>
    </message>
    <message>
        <source>Catherine wheel, pinwheel, sun</source>
        <translation>Feuerrad, Sonne, Drehsonne</translation>
    </message>
    <message>
        <source>Arm length</source>
        <translation>Armlänge</translation>
    </message>
    <message>
        <source>How far from the hub the stars leave</source>
        <translation>Wie weit von der Nabe die Sterne austreten</translation>
    </message>
    <message>
        <source>Turning speed</source>
        <translation>Drehtempo</translation>
    </message>
    <message>
        <source>How fast the wheel turns anticlockwise; at 0 it is a fixed sun</source>
        <translation>Wie schnell sich das Rad gegen den Uhrzeigersinn dreht; bei 0 ist es eine stehende Sonne</translation>
    </message>
    <message>
        <source>Hub height</source>
        <translation>Nabenhöhe</translation>
    </message>
    <message>
        <source>How far the hub is above the place where the stars would leave</source>
        <translation>Wie hoch die Nabe über der Stelle liegt, an der die Sterne sonst austräten</translation>
    </message>
    <message>
        <source>The figure beats as a heart does</source>
        <translation>Die Figur schlägt wie ein Herz</translation>
    </message>
    <message>
        <source>Flap</source>
        <translation>Flattern</translation>
    </message>
    <message>
        <source>Its two halves flap as wings do</source>
        <translation>Ihre beiden Hälften schlagen wie Flügel</translation>
    </message>
    <message>
        <source>It waves as a flag does</source>
        <translation>Sie weht wie eine Fahne</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Wiegen</translation>
    </message>
    <message>
        <source>It sways from side to side</source>
        <translation>Sie wiegt sich hin und her</translation>
    </message>
    <message>
        <source>It circles round its place</source>
        <translation>Sie kreist um ihren Platz</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Steigen</translation>
    </message>
    <message>
        <source>It floats upward</source>
        <translation>Sie schwebt nach oben</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Herzschlag</translation>
    </message>
    <message>
        <source>How far from the site the audience stands. From afar, fireworks are duller and quieter</source>
        <translation>Wie weit das Publikum vom Abbrennplatz steht. Aus der Ferne klingt Feuerwerk dumpfer und leiser</translation>
    </message>
    <message>
        <source>One of each group</source>
        <translation>Eine aus jeder Gruppe</translation>
    </message>
    <message>
        <source>Only in group</source>
        <translation>Nur in Gruppe</translation>
    </message>
    <message>
        <source>The name of a group of positions to stay within</source>
        <translation>Der Name einer Gruppe von Positionen, in der die Folge bleibt</translation>
    </message>
    <message>
        <source>None: only a marker</source>
        <translation>Keine: nur ein Marker</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>Groove</source>
        <translation>Groove</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Steigerung</translation>
    </message>
    <message>
        <source>False finale</source>
        <translation>Falsches Finale</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>My figure</source>
        <translation>Meine Figur</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>What Compose fires from here to the next marker that has a role</source>
        <translation>Was beim Choreografieren von hier bis zum nächsten Marker mit einer Rolle geschossen wird</translation>
    </message>
    <message>
        <source>How much Compose fires in this section</source>
        <translation>Wie viel beim Choreografieren in diesem Abschnitt geschossen wird</translation>
    </message>
    <message>
        <source>The main colour of this section, and a second one</source>
        <translation>Die Hauptfarbe dieses Abschnitts und eine zweite</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Akzente</translation>
    </message>
    <message>
        <source>The time of each chord, crash or entry that deserves an accent</source>
        <translation>Die Zeit jedes Akkords, Beckenschlags oder Einsatzes, der einen Akzent verdient</translation>
    </message>
    <message>
        <source>Doubtful stretches</source>
        <translation>Unsichere Strecken</translation>
    </message>
    <message>
        <source>The start and the end of each stretch whose beats may be wrong</source>
        <translation>Anfang und Ende jeder Strecke, deren Schläge falsch sein können</translation>
    </message>
    <message>
        <source>The group of its positions</source>
        <translation>Die Gruppe ihrer Positionen</translation>
    </message>
    <message>
        <source>Whether it may fire shells</source>
        <translation>Ob sie Bomben schießen darf</translation>
    </message>
    <message>
        <source>Cakes</source>
        <translation>Batterien</translation>
    </message>
    <message>
        <source>Whether it may fire cakes and candles</source>
        <translation>Ob sie Batterien und Römische Lichter schießen darf</translation>
    </message>
    <message>
        <source>Comets and mines</source>
        <translation>Kometen und Feuertöpfe</translation>
    </message>
    <message>
        <source>Whether it may fire comets and mines</source>
        <translation>Ob sie Kometen und Feuertöpfe schießen darf</translation>
    </message>
    <message>
        <source>Whether it may fire fountains and wheels</source>
        <translation>Ob sie Fontänen und Räder zünden darf</translation>
    </message>
    <message>
        <source>Largest calibre</source>
        <translation>Größtes Kaliber</translation>
    </message>
    <message>
        <source>The largest calibre that it may fire</source>
        <translation>Das größte Kaliber, das sie schießen darf</translation>
    </message>
    <message>
        <source>Most shells</source>
        <translation>Höchstens Bomben</translation>
    </message>
    <message>
        <source>The most shells in the whole show; 0 is no limit</source>
        <translation>Die Höchstzahl der Bomben in der ganzen Show; 0 ist keine Grenze</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>The most that the whole show may cost, by the prices in the summary; 0 is no limit</source>
        <translation>Was die ganze Show nach den Preisen in der Übersicht höchstens kosten darf; 0 ist keine Grenze</translation>
    </message>
    <message>
        <source>by calibre</source>
        <translation>nach Kaliber</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>What one cue of it costs; at 0, the prices by calibre in the summary hold</source>
        <translation>Was ein Cue davon kostet; bei 0 gelten die Preise nach Kaliber aus der Übersicht</translation>
    </message>
    <message>
        <source>What exports call the view</source>
        <translation>Wie Exporte die Ansicht nennen</translation>
    </message>
    <message>
        <source>Films from</source>
        <translation>Filmt ab</translation>
    </message>
    <message>
        <source>When the director or the keys cut to this view</source>
        <translation>Wann die Regie oder die Keys auf diese Ansicht schneiden</translation>
    </message>
    <message>
        <source>Films until</source>
        <translation>Filmt bis</translation>
    </message>
    <message>
        <source>When they take over again</source>
        <translation>Wann sie wieder übernehmen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>The name of the set with which it is muted, soloed and locked</source>
        <translation>Der Name des Satzes, mit dem er stumm, solo und gesperrt wird</translation>
    </message>
    <message>
        <source>What cues call the set</source>
        <translation>Wie Cues den Satz nennen</translation>
    </message>
    <message>
        <source>Its cues are saved, but not fired, exported or counted</source>
        <translation>Seine Cues werden gespeichert, aber nicht geschossen, exportiert oder gezählt</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Only the cues of soloed sets are fired</source>
        <translation>Nur die Cues von Solo-Sätzen werden geschossen</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>No edit may change what it fires</source>
        <translation>Keine Bearbeitung darf ändern, was er schießt</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>Alternative</translation>
    </message>
    <message>
        <source>Choosing it mutes the other alternatives of its section</source>
        <translation>Ihre Wahl schaltet die anderen Alternativen ihres Abschnitts stumm</translation>
    </message>
    <message>
        <source>The largest calibre that has this price</source>
        <translation>Das größte Kaliber mit diesem Preis</translation>
    </message>
    <message>
        <source>What one shot costs, if its preset has no price</source>
        <translation>Was ein Schuss kostet, wenn sein Preset keinen Preis hat</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>What follows each price, such as € or USD</source>
        <translation>Was hinter jedem Preis steht, etwa € oder USD</translation>
    </message>
    <message>
        <source>The large line</source>
        <translation>Die große Zeile</translation>
    </message>
    <message>
        <source>Second line</source>
        <translation>Zweite Zeile</translation>
    </message>
    <message>
        <source>A smaller line under it, such as the place and the date</source>
        <translation>Eine kleinere Zeile darunter, etwa Ort und Datum</translation>
    </message>
    <message>
        <source>Title card</source>
        <translation>Titeltafel</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Einblendung</translation>
    </message>
    <message>
        <source>End card</source>
        <translation>Schlusstafel</translation>
    </message>
    <message>
        <source>In the corner</source>
        <translation>In der Ecke</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>A title card fades from black, and an end card to black</source>
        <translation>Eine Titeltafel blendet aus Schwarz auf, eine Schlusstafel nach Schwarz ab</translation>
    </message>
    <message>
        <source>When it starts to appear</source>
        <translation>Wann er zu erscheinen beginnt</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long it is there, with its fades</source>
        <translation>Wie lange er da ist, mit seinen Blenden</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>How long it takes to appear, and to go</source>
        <translation>Wie lange er zum Erscheinen und zum Verschwinden braucht</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>A PNG of up to 1024 pixels a side, in Base64</source>
        <translation>Ein PNG mit bis zu 1024 Pixeln je Seite, in Base64</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>File size in MB</source>
        <translation>Dateigröße in MB</translation>
    </message>
    <message>
        <source>The video is made a little smaller than this, as for a message or an upload</source>
        <translation>Das Video wird etwas kleiner als dies, etwa für eine Nachricht oder einen Upload</translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <source>Far left</source>
        <translation>Links außen</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Far right</source>
        <translation>Rechts außen</translation>
    </message>
    <message>
        <source>Live rays</source>
        <translation>Live-Strahlen</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>Marker %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>Countdown %1</source>
        <translation>Countdown %1</translation>
    </message>
    <message>
        <source>No description</source>
        <translation>Keine Beschreibung</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>Module %1</source>
        <translation>Modul %1</translation>
    </message>
    <message>
        <source>New shell</source>
        <translation>Neue Bombe</translation>
    </message>
    <message>
        <source>Red Peony</source>
        <translation>Rote Päonie</translation>
    </message>
    <message>
        <source>Gold Chrysanthemum</source>
        <translation>Gold-Chrysantheme</translation>
    </message>
    <message>
        <source>Gold Willow</source>
        <translation>Gold-Trauerweide</translation>
    </message>
    <message>
        <source>Pink Heart</source>
        <translation>Rosa Herz</translation>
    </message>
    <message>
        <source>Blue Peony with Gold Pistil</source>
        <translation>Blaue Päonie mit Goldpistill</translation>
    </message>
    <message>
        <source>Pistil</source>
        <translation>Pistill</translation>
    </message>
    <message>
        <source>Thousand Flowers</source>
        <translation>Tausend Blüten</translation>
    </message>
    <message>
        <source>Inserts</source>
        <translation>Einsätze</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Blüten</translation>
    </message>
    <message>
        <source>Gold Palm</source>
        <translation>Goldpalme</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Gold Comet Fan Cake</source>
        <translation>Goldkometen-Fächerbatterie</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Komet</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturn</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>Gold Fountain</source>
        <translation>Goldfontäne</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Garbe</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>Green Peony</source>
        <translation>Grüne Päonie</translation>
    </message>
    <message>
        <source>Blue Peony</source>
        <translation>Blaue Päonie</translation>
    </message>
    <message>
        <source>Purple Peony</source>
        <translation>Violette Päonie</translation>
    </message>
    <message>
        <source>Silver Peony</source>
        <translation>Silberpäonie</translation>
    </message>
    <message>
        <source>Red to Green Peony</source>
        <translation>Päonie Rot zu Grün</translation>
    </message>
    <message>
        <source>Red to White to Blue Peony</source>
        <translation>Päonie Rot zu Weiß zu Blau</translation>
    </message>
    <message>
        <source>Variegated Peony</source>
        <translation>Bunte Päonie</translation>
    </message>
    <message>
        <source>Half and Half Peony</source>
        <translation>Halb-und-halb-Päonie</translation>
    </message>
    <message>
        <source>Rainbow Peony</source>
        <translation>Regenbogenpäonie</translation>
    </message>
    <message>
        <source>Lucky Dip Peony</source>
        <translation>Wundertüten-Päonie</translation>
    </message>
    <message>
        <source>Red Peony with Green Pistil</source>
        <translation>Rote Päonie mit grünem Pistill</translation>
    </message>
    <message>
        <source>Double Pistil Chrysanthemum</source>
        <translation>Chrysantheme mit Doppelpistill</translation>
    </message>
    <message>
        <source>Inner pistil</source>
        <translation>Inneres Pistill</translation>
    </message>
    <message>
        <source>Silver Chrysanthemum</source>
        <translation>Silber-Chrysantheme</translation>
    </message>
    <message>
        <source>Silver Chrysanthemum with Purple Tips</source>
        <translation>Silber-Chrysantheme mit violetten Spitzen</translation>
    </message>
    <message>
        <source>Chrysanthemum to Blue</source>
        <translation>Chrysantheme zu Blau</translation>
    </message>
    <message>
        <source>Red Dahlia</source>
        <translation>Rote Dahlie</translation>
    </message>
    <message>
        <source>Lemon Dahlia with Purple Pistil</source>
        <translation>Zitronendahlie mit violettem Pistill</translation>
    </message>
    <message>
        <source>Ghost Peony</source>
        <translation>Geisterpäonie</translation>
    </message>
    <message>
        <source>Gold Spider</source>
        <translation>Goldspinne</translation>
    </message>
    <message>
        <source>Silver Spider</source>
        <translation>Silberspinne</translation>
    </message>
    <message>
        <source>Titanium Salute</source>
        <translation>Titansalut</translation>
    </message>
    <message>
        <source>Silver Willow</source>
        <translation>Silber-Trauerweide</translation>
    </message>
    <message>
        <source>Willow with Green Tips</source>
        <translation>Trauerweide mit grünen Spitzen</translation>
    </message>
    <message>
        <source>Willow with Blue Pistil</source>
        <translation>Trauerweide mit blauem Pistill</translation>
    </message>
    <message>
        <source>Brocade Crown</source>
        <translation>Brokatkrone</translation>
    </message>
    <message>
        <source>Nishiki Kamuro</source>
        <translation>Nishiki-Kamuro</translation>
    </message>
    <message>
        <source>Silver Kamuro</source>
        <translation>Silber-Kamuro</translation>
    </message>
    <message>
        <source>Brocade Crown to Red</source>
        <translation>Brokatkrone zu Rot</translation>
    </message>
    <message>
        <source>Brocade with Strobe Pistil</source>
        <translation>Brokat mit Blinkpistill</translation>
    </message>
    <message>
        <source>Silver Palm</source>
        <translation>Silberpalme</translation>
    </message>
    <message>
        <source>Red Tip Coconut</source>
        <translation>Kokospalme mit roten Spitzen</translation>
    </message>
    <message>
        <source>Crackling Palm</source>
        <translation>Crackling-Palme</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>Crackling</translation>
    </message>
    <message>
        <source>Gold Horsetail</source>
        <translation>Gold-Pferdeschweif</translation>
    </message>
    <message>
        <source>Silver Horsetail with Red Tips</source>
        <translation>Silber-Pferdeschweif mit roten Spitzen</translation>
    </message>
    <message>
        <source>Aerial Waterfall</source>
        <translation>Luftwasserfall</translation>
    </message>
    <message>
        <source>Time Rain</source>
        <translation>Zeitregen</translation>
    </message>
    <message>
        <source>Red Falling Leaves</source>
        <translation>Rote fallende Blätter</translation>
    </message>
    <message>
        <source>Variegated Falling Leaves</source>
        <translation>Bunte fallende Blätter</translation>
    </message>
    <message>
        <source>Green Ring</source>
        <translation>Grüner Ring</translation>
    </message>
    <message>
        <source>Blue Ellipse</source>
        <translation>Blaue Ellipse</translation>
    </message>
    <message>
        <source>Purple Rose</source>
        <translation>Violette Rose</translation>
    </message>
    <message>
        <source>Double Ring</source>
        <translation>Doppelring</translation>
    </message>
    <message>
        <source>Tilted Gold Ring</source>
        <translation>Geneigter Goldring</translation>
    </message>
    <message>
        <source>Atomic Rings</source>
        <translation>Atomringe</translation>
    </message>
    <message>
        <source>Nucleus</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>Heart in a Heart</source>
        <translation>Herz im Herz</translation>
    </message>
    <message>
        <source>Five-Pointed Star</source>
        <translation>Fünfzackstern</translation>
    </message>
    <message>
        <source>Star in a Ring</source>
        <translation>Stern im Ring</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxie</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>Helix</translation>
    </message>
    <message>
        <source>Sea Star</source>
        <translation>Seestern</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Sonnenblume</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>Blütenblätter</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Smiley Face</source>
        <translation>Smiley</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Schneeflocke</translation>
    </message>
    <message>
        <source>White Strobe</source>
        <translation>Weißer Blinker</translation>
    </message>
    <message>
        <source>Red Strobe</source>
        <translation>Roter Blinker</translation>
    </message>
    <message>
        <source>Green Strobe Willow</source>
        <translation>Grüne Blinkweide</translation>
    </message>
    <message>
        <source>Gold Glitter</source>
        <translation>Goldflimmer</translation>
    </message>
    <message>
        <source>White Glitter</source>
        <translation>Weißflimmer</translation>
    </message>
    <message>
        <source>Dragon Eggs</source>
        <translation>Dracheneier</translation>
    </message>
    <message>
        <source>Red Peony to Crackle</source>
        <translation>Rote Päonie zu Crackling</translation>
    </message>
    <message>
        <source>Crackling Chrysanthemum</source>
        <translation>Crackling-Chrysantheme</translation>
    </message>
    <message>
        <source>Gold Crossette</source>
        <translation>Gold-Crossette</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Red Crossette</source>
        <translation>Rote Crossette</translation>
    </message>
    <message>
        <source>Green to Purple Crossette</source>
        <translation>Crossette Grün zu Violett</translation>
    </message>
    <message>
        <source>Silver Fish</source>
        <translation>Silberfische</translation>
    </message>
    <message>
        <source>Green Fish</source>
        <translation>Grüne Fische</translation>
    </message>
    <message>
        <source>Gold Bees</source>
        <translation>Goldbienen</translation>
    </message>
    <message>
        <source>Silver Tourbillon</source>
        <translation>Silberwirbel</translation>
    </message>
    <message>
        <source>Blue Peony with Gold Tourbillons</source>
        <translation>Blaue Päonie mit Goldwirbeln</translation>
    </message>
    <message>
        <source>Tourbillons</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Gold Shell of Shells</source>
        <translation>Gold-Bombettenbombe</translation>
    </message>
    <message>
        <source>Gold Comet</source>
        <translation>Goldkomet</translation>
    </message>
    <message>
        <source>Silver Tail Red Comet</source>
        <translation>Roter Komet mit Silberschweif</translation>
    </message>
    <message>
        <source>Silver Comet</source>
        <translation>Silberkomet</translation>
    </message>
    <message>
        <source>Silver Tail Green Comet</source>
        <translation>Grüner Komet mit Silberschweif</translation>
    </message>
    <message>
        <source>Gold Tail Blue Comet</source>
        <translation>Blauer Komet mit Goldschweif</translation>
    </message>
    <message>
        <source>Whistling Comet</source>
        <translation>Pfeifkomet</translation>
    </message>
    <message>
        <source>Crossette Comet</source>
        <translation>Crossette-Komet</translation>
    </message>
    <message>
        <source>Red Mine</source>
        <translation>Roter Feuertopf</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Feuertopf</translation>
    </message>
    <message>
        <source>Green Mine</source>
        <translation>Grüner Feuertopf</translation>
    </message>
    <message>
        <source>Blue Mine</source>
        <translation>Blauer Feuertopf</translation>
    </message>
    <message>
        <source>Purple Mine</source>
        <translation>Violetter Feuertopf</translation>
    </message>
    <message>
        <source>Silver Mine</source>
        <translation>Silber-Feuertopf</translation>
    </message>
    <message>
        <source>Gold Glitter Mine</source>
        <translation>Goldflimmer-Feuertopf</translation>
    </message>
    <message>
        <source>Blue Mine with Silver Comets</source>
        <translation>Blauer Feuertopf mit Silberkometen</translation>
    </message>
    <message>
        <source>Crackling Mine</source>
        <translation>Crackling-Feuertopf</translation>
    </message>
    <message>
        <source>Silver Gerb</source>
        <translation>Silberfontäne</translation>
    </message>
    <message>
        <source>Fountain with Blue Pearls</source>
        <translation>Fontäne mit blauen Perlen</translation>
    </message>
    <message>
        <source>Pearls</source>
        <translation>Perlen</translation>
    </message>
    <message>
        <source>Red Flame</source>
        <translation>Rotes Bengalfeuer</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>Green Flame</source>
        <translation>Grünes Bengalfeuer</translation>
    </message>
    <message>
        <source>Ground Strobe</source>
        <translation>Bodenblinker</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>Blinker</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation>Vorhang</translation>
    </message>
    <message>
        <source>Mine to Red Peony</source>
        <translation>Feuertopf zu roter Päonie</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red and Blue Z Cake</source>
        <translation>Z-Batterie Rot und Blau</translation>
    </message>
    <message>
        <source>Brocade V Cake</source>
        <translation>V-Batterie Brokat</translation>
    </message>
    <message>
        <source>Strobe and Palm W Cake</source>
        <translation>W-Batterie Blinker und Palme</translation>
    </message>
    <message>
        <source>Palm</source>
        <translation>Palme</translation>
    </message>
    <message>
        <source>Silver X Cake</source>
        <translation>X-Batterie Silber</translation>
    </message>
    <message>
        <source>Crackling Finale Cake</source>
        <translation>Crackling-Finalbatterie</translation>
    </message>
    <message>
        <source>Roman Candle</source>
        <translation>Römisches Licht</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>Perle</translation>
    </message>
    <message>
        <source>Gold Comet Candle</source>
        <translation>Römisches Licht mit Goldkometen</translation>
    </message>
    <message>
        <source>Meteor Shower</source>
        <translation>Meteorschauer</translation>
    </message>
    <message>
        <source>Meteors</source>
        <translation>Meteore</translation>
    </message>
    <message>
        <source>Golden Meteors</source>
        <translation>Goldene Meteore</translation>
    </message>
    <message>
        <source>Heart Rays</source>
        <translation>Herzstrahlen</translation>
    </message>
    <message>
        <source>Infinity Rays</source>
        <translation>Unendlich-Strahlen</translation>
    </message>
    <message>
        <source>Demo: Night on the lake</source>
        <translation>Demo: Nacht am See</translation>
    </message>
    <message>
        <source>Inner left</source>
        <translation>Links innen</translation>
    </message>
    <message>
        <source>Inner right</source>
        <translation>Rechts innen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Blue and silver</source>
        <translation>Blau und Silber</translation>
    </message>
    <message>
        <source>Willows</source>
        <translation>Trauerweiden</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Sapphire Peony</source>
        <translation>Saphirpäonie</translation>
    </message>
    <message>
        <source>Tall Gold Comet</source>
        <translation>Hoher Goldkomet</translation>
    </message>
    <message>
        <source>Tall Silver Comet</source>
        <translation>Hoher Silberkomet</translation>
    </message>
    <message>
        <source>Wedding</source>
        <translation>Hochzeit</translation>
    </message>
    <message>
        <source>The rings</source>
        <translation>Die Ringe</translation>
    </message>
    <message>
        <source>Love</source>
        <translation>Liebe</translation>
    </message>
    <message>
        <source>Blush Peony</source>
        <translation>Zartrosa Päonie</translation>
    </message>
    <message>
        <source>New Year countdown</source>
        <translation>Silvester-Countdown</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>Happy New Year</source>
        <translation>Frohes neues Jahr</translation>
    </message>
    <message>
        <source>Meteor shower over a skyline</source>
        <translation>Meteorschauer über der Skyline</translation>
    </message>
    <message>
        <source>Japanese display</source>
        <translation>Japanisches Feuerwerk</translation>
    </message>
    <message>
        <source>Single shells</source>
        <translation>Einzelbomben</translation>
    </message>
    <message>
        <source>Star mine</source>
        <translation>Starmine</translation>
    </message>
    <message>
        <source>Niagara and crowns</source>
        <translation>Niagara und Kronen</translation>
    </message>
    <message>
        <source>Yaeshin Kiku, Green</source>
        <translation>Yaeshin-Kiku, Grün</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Yaeshin Kiku, Purple</source>
        <translation>Yaeshin-Kiku, Violett</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>Script %1</source>
        <translation>Skript %1</translation>
    </message>
    <message>
        <source>Gold Comet Fan</source>
        <translation>Goldener Kometenfächer</translation>
    </message>
    <message>
        <source>Small Peony</source>
        <translation>Kleine Päonie</translation>
    </message>
    <message>
        <source>Small Brocade</source>
        <translation>Kleiner Brokat</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Riesenrad</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>Ponton</translation>
    </message>
    <message>
        <source>New Year on the harbour</source>
        <translation>Neujahr im Hafen</translation>
    </message>
    <message>
        <source>Barge A</source>
        <translation>Ponton A</translation>
    </message>
    <message>
        <source>Barge B</source>
        <translation>Ponton B</translation>
    </message>
    <message>
        <source>Barge C</source>
        <translation>Ponton C</translation>
    </message>
    <message>
        <source>Barge D</source>
        <translation>Ponton D</translation>
    </message>
    <message>
        <source>Wheel Silver Comets</source>
        <translation>Silberkometen am Riesenrad</translation>
    </message>
    <message>
        <source>Wheel Red Comets</source>
        <translation>Rote Kometen am Riesenrad</translation>
    </message>
    <message>
        <source>Wheel Blue Comets</source>
        <translation>Blaue Kometen am Riesenrad</translation>
    </message>
    <message>
        <source>Bridge Waterfall</source>
        <translation>Brückenwasserfall</translation>
    </message>
    <message>
        <source>Falls</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Lemon</source>
        <translation>Zitrone</translation>
    </message>
    <message>
        <source>Aqua</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Triple Pistil Chrysanthemum</source>
        <translation>Chrysantheme mit Dreifachpistill</translation>
    </message>
    <message>
        <source>Outer pistil</source>
        <translation>Äußeres Pistill</translation>
    </message>
    <message>
        <source>Middle pistil</source>
        <translation>Mittleres Pistill</translation>
    </message>
    <message>
        <source>Quadruple Pistil Chrysanthemum</source>
        <translation>Chrysantheme mit Vierfachpistill</translation>
    </message>
    <message>
        <source>Second pistil</source>
        <translation>Zweites Pistill</translation>
    </message>
    <message>
        <source>Third pistil</source>
        <translation>Drittes Pistill</translation>
    </message>
    <message>
        <source>Vanishing Peony</source>
        <translation>Verschwindende Päonie</translation>
    </message>
    <message>
        <source>Swelling Orange Dahlia</source>
        <translation>Anschwellende orange Dahlie</translation>
    </message>
    <message>
        <source>Gold to Silver Willow</source>
        <translation>Trauerweide Gold zu Silber</translation>
    </message>
    <message>
        <source>Happy Birthday</source>
        <translation>Happy Birthday</translation>
    </message>
    <message>
        <source>I Love You</source>
        <translation>I Love You</translation>
    </message>
    <message>
        <source>Spinning Globe</source>
        <translation>Rotierender Globus</translation>
    </message>
    <message>
        <source>Spinning Cube</source>
        <translation>Rotierender Würfel</translation>
    </message>
    <message>
        <source>Gold Torus</source>
        <translation>Goldener Torus</translation>
    </message>
    <message>
        <source>Full Heart</source>
        <translation>Volles Herz</translation>
    </message>
    <message>
        <source>Beating Heart</source>
        <translation>Schlagendes Herz</translation>
    </message>
    <message>
        <source>Trefoil Knot</source>
        <translation>Kleeblattknoten</translation>
    </message>
    <message>
        <source>Solid Star</source>
        <translation>Plastischer Stern</translation>
    </message>
    <message>
        <source>Champagne Glass</source>
        <translation>Sektglas</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>Perlen</translation>
    </message>
    <message>
        <source>Christmas Tree</source>
        <translation>Weihnachtsbaum</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Bow of Hearts</source>
        <translation>Herzschleife</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <translation>Bänder</translation>
    </message>
    <message>
        <source>Wedding Rings</source>
        <translation>Eheringe</translation>
    </message>
    <message>
        <source>Lucky Clover</source>
        <translation>Glücksklee</translation>
    </message>
    <message>
        <source>Cat Face</source>
        <translation>Katzengesicht</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Gesicht</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Schnurrhaare</translation>
    </message>
    <message>
        <source>Good Night Lancework</source>
        <translation>Lichterbild „Good Night“</translation>
    </message>
    <message>
        <source>Red Peony to Glitter</source>
        <translation>Rote Päonie zu Flimmer</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>Muster %1</translation>
    </message>
    <message>
        <source>Cake %1</source>
        <translation>Batterie %1</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Teil %1</translation>
    </message>
    <message>
        <source>Hanging canopies</source>
        <translation>Hängende Kronen</translation>
    </message>
    <message>
        <source>Fountain garden</source>
        <translation>Fontänengarten</translation>
    </message>
    <message>
        <source>Slow stairs</source>
        <translation>Langsame Treppe</translation>
    </message>
    <message>
        <source>Scattered stars</source>
        <translation>Verstreute Sterne</translation>
    </message>
    <message>
        <source>Comets and a crown</source>
        <translation>Kometen und Krone</translation>
    </message>
    <message>
        <source>Call and answer</source>
        <translation>Ruf und Antwort</translation>
    </message>
    <message>
        <source>Rising arch</source>
        <translation>Steigender Bogen</translation>
    </message>
    <message>
        <source>Valley</source>
        <translation>Tal</translation>
    </message>
    <message>
        <source>Comet chase</source>
        <translation>Kometenlauf</translation>
    </message>
    <message>
        <source>Rolling wave</source>
        <translation>Rollende Welle</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Pfau</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>Pingpong</translation>
    </message>
    <message>
        <source>Crossing fans</source>
        <translation>Gekreuzte Fächer</translation>
    </message>
    <message>
        <source>Mine fronts</source>
        <translation>Feuertopf-Fronten</translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation>Trommelfeuer</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Steigerung</translation>
    </message>
    <message>
        <source>Last wall</source>
        <translation>Schlussbild</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Sparkler</source>
        <translation>Wunderkerze</translation>
    </message>
    <message>
        <source>Brocade</source>
        <translation>Brokat</translation>
    </message>
    <message>
        <source>Willow drip</source>
        <translation>Trauerweide</translation>
    </message>
    <message>
        <source>Glitter</source>
        <translation>Glitzer</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>Heart to Ring</source>
        <translation>Herz zu Ring</translation>
    </message>
    <message>
        <source>Marry Me</source>
        <translation>Heirate mich</translation>
    </message>
    <message>
        <source>Three Two One</source>
        <translation>Drei, zwei, eins</translation>
    </message>
    <message>
        <source>Peony to Heart</source>
        <translation>Päonie zu Herz</translation>
    </message>
    <message>
        <source>Star to Galaxy</source>
        <translation>Stern zu Galaxie</translation>
    </message>
    <message>
        <source>Opening Flower</source>
        <translation>Aufblühende Blume</translation>
    </message>
    <message>
        <source>Cube to Globe</source>
        <translation>Würfel zu Globus</translation>
    </message>
    <message>
        <source>Flapping Butterfly</source>
        <translation>Flatternder Schmetterling</translation>
    </message>
    <message>
        <source>Waving Flag</source>
        <translation>Wehende Fahne</translation>
    </message>
    <message>
        <source>Swinging Bell</source>
        <translation>Schwingende Glocke</translation>
    </message>
    <message>
        <source>Rising Hearts</source>
        <translation>Steigende Herzen</translation>
    </message>
    <message>
        <source>Ring and Orbiting Star</source>
        <translation>Ring mit kreisendem Stern</translation>
    </message>
    <message>
        <source>Catherine Wheel</source>
        <translation>Feuerrad</translation>
    </message>
    <message>
        <source>Lances</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Gold Sun</source>
        <translation>Goldene Sonne</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>False finale</source>
        <translation>Falsches Finale</translation>
    </message>
    <message>
        <source>Outer left</source>
        <translation>Außen links</translation>
    </message>
    <message>
        <source>Near left</source>
        <translation>Mitte links</translation>
    </message>
    <message>
        <source>Near right</source>
        <translation>Mitte rechts</translation>
    </message>
    <message>
        <source>Outer right</source>
        <translation>Außen rechts</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Silver Comet Fan</source>
        <translation>Silberner Kometenfächer</translation>
    </message>
    <message>
        <source>Peacock Fan</source>
        <translation>Pfauenfächer</translation>
    </message>
    <message>
        <source>Streaming Peony</source>
        <translation>Päonie mit Farbschweif</translation>
    </message>
    <message>
        <source>Tall Mine</source>
        <translation>Hoher Feuertopf</translation>
    </message>
    <message>
        <source>Tall Gold Gerb</source>
        <translation>Hohe Goldfontäne</translation>
    </message>
    <message>
        <source>Long Waterfall</source>
        <translation>Langer Wasserfall</translation>
    </message>
    <message>
        <source>Name in Fire</source>
        <translation>Name aus Feuer</translation>
    </message>
    <message>
        <source>Rose of Fire</source>
        <translation>Feuerrose</translation>
    </message>
    <message>
        <source>Great Butterfly</source>
        <translation>Großer Schmetterling</translation>
    </message>
    <message>
        <source>Flower on a Stem</source>
        <translation>Blume am Stiel</translation>
    </message>
    <message>
        <source>Stem</source>
        <translation>Stiel</translation>
    </message>
    <message>
        <source>Heart of Fire</source>
        <translation>Feuerherz</translation>
    </message>
    <message>
        <source>Mandala</source>
        <translation>Mandala</translation>
    </message>
    <message>
        <source>Great Galaxy</source>
        <translation>Große Galaxie</translation>
    </message>
    <message>
        <source>Weeping Heart</source>
        <translation>Trauerweidenherz</translation>
    </message>
    <message>
        <source>Brocade Heart</source>
        <translation>Brokatherz</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Chrysanthemum with Tips</source>
        <translation>Chrysantheme mit Spitzen</translation>
    </message>
</context>
<context>
    <name>kamuro::ArrangeActions</name>
    <message>
        <source>&amp;Mirror across the centre</source>
        <translation>An der Mitte &amp;spiegeln</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Fl&amp;ip left and right</source>
        <translation>Links und rechts &amp;tauschen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Spread &amp;evenly in time</source>
        <translation>Zeitlich &amp;gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Spread evenly</source>
        <translation>Gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Snap to the &amp;beats</source>
        <translation>An den &amp;Beats einrasten</translation>
    </message>
    <message>
        <source>Snap to the beats</source>
        <translation>An den Beats einrasten</translation>
    </message>
    <message>
        <source>&amp;Repeat on each beat or bar…</source>
        <translation>Auf jeden Beat oder Takt &amp;wiederholen…</translation>
    </message>
    <message>
        <source>Change to the current &amp;preset</source>
        <translation>Zum aktuellen &amp;Preset wechseln</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Copies of the selected cues follow the beats of the music.</source>
        <translation>Kopien der ausgewählten Cues folgen den Beats der Musik.</translation>
    </message>
    <message>
        <source>Se&amp;quence…</source>
        <translation>Se&amp;quenz…</translation>
    </message>
    <message>
        <source>Sequence as a &amp;fan…</source>
        <translation>Sequenz als &amp;Fächer…</translation>
    </message>
    <message>
        <source>Stretch &amp;to the playhead</source>
        <translation>Bis zum Abspielkopf &amp;dehnen</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Dehnen</translation>
    </message>
    <message>
        <source>End on the play&amp;head</source>
        <translation>Am Abspielkopf &amp;enden lassen</translation>
    </message>
    <message>
        <source>End on the playhead</source>
        <translation>Am Abspielkopf enden lassen</translation>
    </message>
    <message>
        <source>One calibre larger</source>
        <translation>Ein Kaliber größer</translation>
    </message>
    <message>
        <source>One calibre smaller</source>
        <translation>Ein Kaliber kleiner</translation>
    </message>
</context>
<context>
    <name>kamuro::CakePanel</name>
    <message>
        <source>Drag a shot to move it, double-click to add one, and right-click one for more.</source>
        <translation>Ziehen verschiebt einen Schuss, Doppelklick fügt einen hinzu, Rechtsklick bietet mehr.</translation>
    </message>
    <message>
        <source>Pick a pattern to fire this effect many times on one fuse.</source>
        <translation>Wählen Sie ein Muster, um diesen Effekt mehrmals mit einer Zündschnur zu schießen.</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Batterie</translation>
    </message>
    <message>
        <source>This layer in the cake</source>
        <translation>Diese Ebene in der Batterie</translation>
    </message>
</context>
<context>
    <name>kamuro::CakePicture</name>
    <message>
        <source>The cake&apos;s shots</source>
        <translation>Die Schüsse der Batterie</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>%1° L</source>
        <comment>left</comment>
        <translation>%1° L</translation>
    </message>
    <message>
        <source>%1° R</source>
        <comment>right</comment>
        <translation>%1° R</translation>
    </message>
    <message>
        <source>Move shot</source>
        <translation>Schuss verschieben</translation>
    </message>
    <message>
        <source>Add shot</source>
        <translation>Schuss hinzufügen</translation>
    </message>
    <message>
        <source>Fire effect %1: %2</source>
        <translation>Effekt %1 schießen: %2</translation>
    </message>
    <message>
        <source>Change shot</source>
        <translation>Schuss ändern</translation>
    </message>
    <message>
        <source>Delete this shot</source>
        <translation>Diesen Schuss löschen</translation>
    </message>
    <message>
        <source>Delete shot</source>
        <translation>Schuss löschen</translation>
    </message>
</context>
<context>
    <name>kamuro::CameraActions</name>
    <message>
        <source>Set a &amp;key from this view</source>
        <translation>&amp;Keyframe aus dieser Ansicht setzen</translation>
    </message>
    <message>
        <source>C&amp;ut to the selected key</source>
        <translation>Z&amp;um gewählten Keyframe schneiden</translation>
    </message>
    <message>
        <source>Let the &amp;director film</source>
        <translation>&amp;Die Regie filmen lassen</translation>
    </message>
    <message>
        <source>&amp;Turn the director’s work into keys</source>
        <translation>Arbei&amp;t der Regie in Keyframes umwandeln</translation>
    </message>
    <message>
        <source>&amp;Fit the frame to the show</source>
        <translation>Auss&amp;chnitt an Show anpassen</translation>
    </message>
    <message>
        <source>&amp;Reset the camera</source>
        <translation>Kame&amp;ra zurücksetzen</translation>
    </message>
    <message>
        <source>Look from the &amp;audience</source>
        <translation>Vom &amp;Publikum aus sehen</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>Publikum</translation>
    </message>
    <message>
        <source>Look from &amp;close by</source>
        <translation>Aus der &amp;Nähe sehen</translation>
    </message>
    <message>
        <source>Look from far a&amp;way</source>
        <translation>Von &amp;Weitem sehen</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Weit</translation>
    </message>
    <message>
        <source>Look from the &amp;side</source>
        <translation>Von der &amp;Seite sehen</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Look from the a&amp;ir</source>
        <translation>Aus der &amp;Luft sehen</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Set a key</source>
        <translation>Keyframe setzen</translation>
    </message>
    <message>
        <source>Director to keys</source>
        <translation>Regie in Keyframes</translation>
    </message>
    <message>
        <source>Fit the frame</source>
        <translation>Ausschnitt anpassen</translation>
    </message>
    <message>
        <source>Change camera key</source>
        <translation>Kamera-Keyframe ändern</translation>
    </message>
    <message>
        <source>Change the camera</source>
        <translation>Kamera ändern</translation>
    </message>
    <message>
        <source>Reset the camera</source>
        <translation>Kamera zurücksetzen</translation>
    </message>
    <message>
        <source>Set camera key</source>
        <translation>Kamera-Keyframe setzen</translation>
    </message>
    <message>
        <source>Directing…</source>
        <translation>Die Regie arbeitet…</translation>
    </message>
    <message>
        <source>Turn into keys</source>
        <translation>In Keyframes umwandeln</translation>
    </message>
    <message>
        <source>Fitting the frame…</source>
        <translation>Ausschnitt wird angepasst …</translation>
    </message>
    <message>
        <source>Close by</source>
        <translation>Nah</translation>
    </message>
</context>
<context>
    <name>kamuro::CameraPanel</name>
    <message>
        <source>Look from</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Filming</source>
        <translation>Filmen</translation>
    </message>
</context>
<context>
    <name>kamuro::CameraTool</name>
    <message>
        <source>Drag to orbit, Shift+drag to move the camera, wheel to zoom</source>
        <translation>Ziehen umkreist, Umschalt+Ziehen verschiebt die Kamera, das Mausrad zoomt</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>Kamera bewegen</translation>
    </message>
</context>
<context>
    <name>kamuro::Canvas</name>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Drawing this frame</source>
        <translation>Dieses Bild wird gezeichnet</translation>
    </message>
    <message>
        <source>This is your own view. V sets a key here, and Ctrl+0 goes back to the show’s camera</source>
        <translation>Das ist Ihre eigene Ansicht. V setzt hier einen Keyframe, und Strg+0 kehrt zur Kamera der Show zurück</translation>
    </message>
</context>
<context>
    <name>kamuro::CanvasController</name>
    <message>
        <source>Look ar&amp;ound</source>
        <translation>&amp;Umsehen</translation>
    </message>
    <message>
        <source>Line the camera up with the ph&amp;oto</source>
        <translation>Kamera am F&amp;oto ausrichten</translation>
    </message>
    <message>
        <source>Move the photo</source>
        <translation>Foto verschieben</translation>
    </message>
</context>
<context>
    <name>kamuro::ChangesEditor</name>
    <message>
        <source>Click to add a change</source>
        <translation>Klick fügt Wechsel hinzu</translation>
    </message>
</context>
<context>
    <name>kamuro::ColorPad</name>
    <message>
        <source>Saturation and brightness</source>
        <translation>Sättigung und Helligkeit</translation>
    </message>
</context>
<context>
    <name>kamuro::CommandLine</name>
    <message>
        <source>Fire this preset once: one of FILE&apos;s, or a built-in one.</source>
        <translation>Dieses Preset einmal schießen: eines aus FILE oder ein integriertes.</translation>
    </message>
    <message>
        <source>Vary all that is random.</source>
        <translation>Alles Zufällige variieren.</translation>
    </message>
    <message>
        <source>The time of the first frame (default: 0).</source>
        <translation>Die Zeit des ersten Bilds (Standard: 0).</translation>
    </message>
    <message>
        <source>Leave out the sky and the ground.</source>
        <translation>Himmel und Boden weglassen.</translation>
    </message>
    <message>
        <source>The screen to fill, counted from 0 (default: the main one).</source>
        <translation>Der zu füllende Bildschirm, ab 0 gezählt (Standard: der Hauptbildschirm).</translation>
    </message>
    <message>
        <source>Start again at the end.</source>
        <translation>Am Ende von vorn beginnen.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>--%1 takes a whole number.</source>
        <translation>--%1 erwartet eine ganze Zahl.</translation>
    </message>
    <message>
        <source>--size takes a width and a height, such as 1920x1080.</source>
        <translation>--size erwartet Breite und Höhe, etwa 1920x1080.</translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation>Versuchen Sie „%1 --help“.</translation>
    </message>
    <message>
        <source>The result could not be written.</source>
        <translation>Das Ergebnis konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The show has no cues; name one of its presets with --preset.</source>
        <translation>Die Show hat keine Cues; nennen Sie mit --preset eines ihrer Presets.</translation>
    </message>
    <message>
        <source>Design fireworks, and shows of them.</source>
        <translation>Feuerwerkseffekte und ganze Shows entwerfen.</translation>
    </message>
    <message>
        <source>Play a show full screen.</source>
        <translation>Eine Show im Vollbild abspielen.</translation>
    </message>
    <message>
        <source>Print a show&apos;s length, presets and cues as JSON.</source>
        <translation>Dauer, Presets und Cues einer Show als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Print the names of the built-in presets.</source>
        <translation>Die Namen der integrierten Presets ausgeben.</translation>
    </message>
    <message>
        <source>Time the drawing of every frame, and print JSON.</source>
        <translation>Die Zeichenzeit jedes Bilds messen und als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Without a command, the editor opens. Each command has its own --help:</source>
        <translation>Ohne Befehl öffnet sich der Editor. Jeder Befehl hat sein eigenes --help:</translation>
    </message>
    <message>
        <source>--at does not go with --from or --to.</source>
        <translation>--at lässt sich nicht mit --from oder --to kombinieren.</translation>
    </message>
    <message>
        <source>There is no built-in preset named “%1”; “kamuro presets” lists them.</source>
        <translation>Es gibt kein integriertes Preset namens „%1“; „kamuro presets“ listet sie auf.</translation>
    </message>
    <message>
        <source>there is no preset named “%1”, only %2</source>
        <translation>es gibt kein Preset namens „%1“, nur %2</translation>
    </message>
    <message>
        <source>--to must be later than --from.</source>
        <translation>--to muss später sein als --from.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “kamuro --help” lists the commands that need none.</source>
        <translation>Es gibt keine Anzeige, auf der sich ein Fenster öffnen ließe. „kamuro --help“ nennt die Befehle, die keine brauchen.</translation>
    </message>
    <message>
        <source>There is no screen %1; the last one is %2.</source>
        <translation>Es gibt keinen Bildschirm %1; der letzte ist %2.</translation>
    </message>
    <message>
        <source>The file to write; its ending says what it is.</source>
        <translation>Die zu schreibende Datei; ihre Endung bestimmt das Format.</translation>
    </message>
    <message>
        <source>Stop before this time (default: the end of the show).</source>
        <translation>Vor dieser Zeit anhalten (Standard: das Ende der Show).</translation>
    </message>
    <message>
        <source>The size in pixels (default: 1080p, in the show&apos;s aspect ratio).</source>
        <translation>Die Größe in Pixeln (Standard: 1080p, im Seitenverhältnis der Show).</translation>
    </message>
    <message>
        <source>Frames a second (default: 60, or 25 for a GIF).</source>
        <translation>Bilder pro Sekunde (Standard: 60, bei GIF 25).</translation>
    </message>
    <message>
        <source>Make a sprite sheet and its JSON; --size is then one cell.</source>
        <translation>Ein Spritesheet samt JSON erzeugen; --size gilt dann für eine Zelle.</translation>
    </message>
    <message>
        <source>Start at a preset&apos;s launch, with the ground in the picture.</source>
        <translation>Beim Abschuss eines Presets beginnen, mit dem Boden im Bild.</translation>
    </message>
    <message>
        <source>Give a preset its smoke.</source>
        <translation>Ein Preset mit seinem Rauch zeigen.</translation>
    </message>
    <message>
        <source>Use this scene: field, city, mountains, lake, plain or black.</source>
        <translation>Diese Kulisse verwenden: field, city, mountains, lake, plain oder black.</translation>
    </message>
    <message>
        <source>Wait on black until Space is pressed.</source>
        <translation>Bei schwarzem Bild warten, bis die Leertaste gedrückt wird.</translation>
    </message>
    <message>
        <source>Start so that the show, or its --marker, falls on this time of day.</source>
        <translation>So starten, dass die Show oder ihr --marker auf diese Uhrzeit fällt.</translation>
    </message>
    <message>
        <source>The marker that --clock is for.</source>
        <translation>Der Marker, für den --clock gilt.</translation>
    </message>
    <message>
        <source>A sound or video file.</source>
        <translation>Eine Audio- oder Videodatei.</translation>
    </message>
    <message>
        <source>An effect in words, in quotes.</source>
        <translation>Ein Effekt in englischen Worten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A .kshow, a .kpreset or a cue sheet; and one of those, or a .pdf.</source>
        <translation>Eine .kshow, ein .kpreset oder ein Zündplan; und eines davon oder ein .pdf.</translation>
    </message>
    <message>
        <source>A show, a preset file or a cue sheet (default: the demo show).</source>
        <translation>Eine Show, eine Preset-Datei oder ein Zündplan (Standard: die Demo-Show).</translation>
    </message>
    <message>
        <source>--sheet takes columns and rows, such as 8x8.</source>
        <translation>--sheet erwartet Spalten und Zeilen, etwa 8x8.</translation>
    </message>
    <message>
        <source>Give a description, such as &quot;Red Peony w/ Gold Pistil&quot;.</source>
        <translation>Geben Sie eine Beschreibung an, etwa &quot;Red Peony w/ Gold Pistil&quot;.</translation>
    </message>
    <message>
        <source>The name of the output must end in .kpreset.</source>
        <translation>Der Name der Ausgabe muss auf .kpreset enden.</translation>
    </message>
    <message>
        <source>Give a file to read, and one to write that ends in .kshow, .kpreset, .csv or .pdf.</source>
        <translation>Geben Sie eine Datei zum Lesen an und eine zum Schreiben, die auf .kshow, .kpreset, .csv oder .pdf endet.</translation>
    </message>
    <message>
        <source>Name a sound or video file.</source>
        <translation>Nennen Sie eine Audio- oder Videodatei.</translation>
    </message>
    <message>
        <source>no beat was found in the sound</source>
        <translation>im Ton wurde kein Beat gefunden</translation>
    </message>
    <message>
        <source>Say where the show goes, with -o OUT.kshow.</source>
        <translation>Geben Sie mit -o OUT.kshow an, wohin die Show geschrieben wird.</translation>
    </message>
    <message>
        <source>Read an effect&apos;s description, and print how as JSON.</source>
        <translation>Eine Effektbeschreibung lesen und die Deutung als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Print the times of the beats of some music.</source>
        <translation>Die Zeiten der Beats eines Musikstücks ausgeben.</translation>
    </message>
    <message>
        <source>Write a first draft of a show for some music.</source>
        <translation>Einen ersten Show-Entwurf zu einem Musikstück schreiben.</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1 % erledigt</translation>
    </message>
    <message>
        <source>Say where the result goes, as with -o OUT.mp4.</source>
        <translation>Geben Sie an, wohin das Ergebnis geschrieben wird, etwa mit -o OUT.mp4.</translation>
    </message>
    <message>
        <source>Give one of these: --at for one frame, %04d in the name for a sequence, or --sheet.</source>
        <translation>Geben Sie eines davon an: --at für ein Bild, %04d im Namen für eine Folge oder --sheet.</translation>
    </message>
    <message>
        <source>There is no scene named “%1”.</source>
        <translation>Es gibt keine Kulisse namens „%1“.</translation>
    </message>
    <message>
        <source>--clock takes a time of day, such as 00:00 or 21:30:15.</source>
        <translation>--clock erwartet eine Uhrzeit, etwa 00:00 oder 21:30:15.</translation>
    </message>
    <message>
        <source>The show has no marker named “%1”.</source>
        <translation>Die Show hat keinen Marker namens „%1“.</translation>
    </message>
    <message>
        <source>How a cue sheet&apos;s times are written: seconds, milliseconds, minutes, frames or clock.</source>
        <translation>Wie die Zeiten eines Zündplans geschrieben sind: seconds, milliseconds, minutes, frames oder clock.</translation>
    </message>
    <message>
        <source>Frames a second of a cue sheet&apos;s timecodes.</source>
        <translation>Bilder pro Sekunde der Timecodes eines Zündplans.</translation>
    </message>
    <message>
        <source>the music is not as long as it was, so its beats may not fit</source>
        <translation>die Musik ist nicht mehr so lang wie zuvor, daher passen ihre Beats vielleicht nicht</translation>
    </message>
    <message>
        <source>--times takes seconds, milliseconds, minutes, frames or clock.</source>
        <translation>--times erwartet seconds, milliseconds, minutes, frames oder clock.</translation>
    </message>
    <message>
        <source>The name of the output must end in one of these: %1</source>
        <translation>Der Name der Ausgabe muss eine dieser Endungen haben: %1</translation>
    </message>
    <message>
        <source>Make a photograph whose shutter is open for this long, up to --at.</source>
        <translation>Ein Foto machen, dessen Verschluss so lange offen ist, bis --at.</translation>
    </message>
    <message>
        <source>--shutter needs --at, which is when the shutter closes.</source>
        <translation>--shutter braucht --at, den Zeitpunkt, zu dem der Verschluss schließt.</translation>
    </message>
    <message>
        <source>Soften strobes and flashes, and calm the camera.</source>
        <translation>Blinker und Blitze mildern und die Kamera beruhigen.</translation>
    </message>
    <message>
        <source>A show over a photo keeps a fixed camera.</source>
        <translation>Eine Show vor einem Foto behält eine feste Kamera.</translation>
    </message>
    <message>
        <source>The show has no camera keys.</source>
        <translation>Die Show hat keine Kamera-Keyframes.</translation>
    </message>
    <message>
        <source>The time of a single frame, or of the stars after their break, in seconds.</source>
        <translation>Die Zeit eines Einzelbilds oder der Sterne nach dem Zerlegen, in Sekunden.</translation>
    </message>
    <message>
        <source>Print where the stars of a preset are at bloom, or at a time after the break, as CSV.</source>
        <translation>Gibt als CSV aus, wo die Sterne eines Presets zur Entfaltungszeit oder zu einer Zeit nach dem Zerlegen stehen.</translation>
    </message>
    <message>
        <source>Convert between shows, presets and cue sheets, or make a preset of a picture or a model.</source>
        <translation>Wandelt zwischen Shows, Presets und Zündplänen um oder macht aus einem Bild oder Modell ein Preset.</translation>
    </message>
    <message>
        <source>Sound or video files, which play one after another.</source>
        <translation>Ton- oder Videodateien, die nacheinander laufen.</translation>
    </message>
    <message>
        <source>the beats are doubtful; check them in the editor</source>
        <translation>die Beats sind zweifelhaft; prüfen Sie sie im Editor</translation>
    </message>
    <message>
        <source>Show the time that is left until --clock.</source>
        <translation>Die Zeit bis --clock anzeigen.</translation>
    </message>
    <message>
        <source>Compose a show without end. With --clock, it fills the wait.</source>
        <translation>Eine Show ohne Ende komponieren. Mit --clock füllt sie die Wartezeit.</translation>
    </message>
    <message>
        <source>How full the sky of --endless is, from 0 to 1.</source>
        <translation>Wie voll der Himmel bei --endless ist, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Show the fireworks over the desktop.</source>
        <translation>Das Feuerwerk über dem Desktop zeigen.</translation>
    </message>
    <message>
        <source>What a .mov holds: prores, which is the default, or hap.</source>
        <translation>Was eine .mov enthält: prores (Standard) oder hap.</translation>
    </message>
    <message>
        <source>Leave out the glow.</source>
        <translation>Den Lichthof weglassen.</translation>
    </message>
    <message>
        <source>Leave out the smoke.</source>
        <translation>Den Rauch weglassen.</translation>
    </message>
    <message>
        <source>Loop without a seam: a steady preset, or the range.</source>
        <translation>Nahtlos wiederholen: ein gleichmäßiges Preset oder den Bereich.</translation>
    </message>
    <message>
        <source>Write a show as video, GIF, PNG, a sprite sheet, OpenEXR, USD or WAV.</source>
        <translation>Eine Show als Video, GIF, PNG, Spritesheet, OpenEXR, USD oder WAV schreiben.</translation>
    </message>
    <message>
        <source>--codec takes prores or hap, and is for .mov.</source>
        <translation>--codec nimmt prores oder hap und gilt für .mov.</translation>
    </message>
    <message>
        <source>--at and --sheet are for pictures.</source>
        <translation>--at und --sheet gelten für Bilder.</translation>
    </message>
    <message>
        <source>--countdown needs --clock, and --intensity needs --endless.</source>
        <translation>--countdown braucht --clock, und --intensity braucht --endless.</translation>
    </message>
    <message>
        <source>A sprite sheet is a .png.</source>
        <translation>Ein Spritesheet ist eine .png.</translation>
    </message>
    <message>
        <source>Go ahead without a song or a photo that cannot be read.</source>
        <translation>Auch ohne ein Musikstück oder Foto fortfahren, das sich nicht lesen lässt.</translation>
    </message>
    <message>
        <source>it would lose the keys that were not understood; choose another name</source>
        <translation>die nicht verstandenen Schlüssel gingen verloren; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Nothing was written. To go ahead all the same, add --allow-missing.</source>
        <translation>Es wurde nichts geschrieben. Um trotzdem fortzufahren, fügen Sie --allow-missing hinzu.</translation>
    </message>
    <message>
        <source>Draw everything (exact), or as fast as the canvas does (live).</source>
        <translation>Alles zeichnen (exact), oder so schnell wie die Leinwand (live).</translation>
    </message>
    <message>
        <source>--quality takes exact or live.</source>
        <translation>--quality erwartet exact oder live.</translation>
    </message>
    <message>
        <source>the beats are doubtful from %1 to %2</source>
        <translation>die Schläge sind von %1 bis %2 unsicher</translation>
    </message>
    <message>
        <source>Film it with this camera: fixed, keys, director or the name of a view.</source>
        <translation>Mit dieser Kamera filmen: fixed, keys, director oder der Name einer Ansicht.</translation>
    </message>
    <message>
        <source>Fire these sets, with the cues that are in none.</source>
        <translation>Diese Sätze schießen, mit den Cues, die in keinem sind.</translation>
    </message>
    <message>
        <source>Make the MP4 just under this size.</source>
        <translation>Das MP4 knapp unter dieser Größe halten.</translation>
    </message>
    <message>
        <source>Write the PDF as a proposal for a client.</source>
        <translation>Das PDF als Angebot für einen Kunden schreiben.</translation>
    </message>
    <message>
        <source>A proposal is a .pdf.</source>
        <translation>Ein Angebot ist ein .pdf.</translation>
    </message>
    <message>
        <source>--camera takes fixed, keys, director or the name of one of the show’s views.</source>
        <translation>--camera nimmt fixed, keys, director oder den Namen einer Ansicht der Show.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei.</translation>
    </message>
</context>
<context>
    <name>kamuro::CommandSearch</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>A command, a setting or a preset</source>
        <translation>Ein Befehl, eine Einstellung oder ein Preset</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Nothing has these words</source>
        <translation>Nichts enthält diese Wörter</translation>
    </message>
</context>
<context>
    <name>kamuro::ComposeAction</name>
    <message>
        <source>&amp;Compose…</source>
        <translation>&amp;Choreografieren…</translation>
    </message>
    <message>
        <source>Writes a first draft on the beats of the music. Each draft is different.</source>
        <translation>Schreibt einen ersten Entwurf auf die Beats der Musik. Jeder Entwurf ist anders.</translation>
    </message>
    <message>
        <source>Compose</source>
        <translation>Choreografieren</translation>
    </message>
    <message>
        <source>Write a first draft for the music (%1)</source>
        <translation>Einen ersten Entwurf zur Musik schreiben (%1)</translation>
    </message>
    <message>
        <source>Writes a draft on the beats of the music, in place of any earlier draft.</source>
        <translation>Schreibt einen Entwurf auf die Beats der Musik, anstelle eines früheren.</translation>
    </message>
    <message>
        <source>Another take of this section</source>
        <translation>Diesen Abschnitt neu choreografieren</translation>
    </message>
    <message>
        <source>Composing…</source>
        <translation>Choreografieren…</translation>
    </message>
</context>
<context>
    <name>kamuro::CueClipboard</name>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>kamuro::CueListView</name>
    <message>
        <source>Cue list</source>
        <translation>Cue-Liste</translation>
    </message>
</context>
<context>
    <name>kamuro::CuePanel</name>
    <message>
        <source>Preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Change position</source>
        <translation>Position ändern</translation>
    </message>
    <message numerus="yes">
        <source>%n selected cue(s)</source>
        <translation>
            <numerusform>%n Cue ausgewählt</numerusform>
            <numerusform>%n Cues ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Reset the colours</source>
        <translation>Farben zurücksetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) of “%1”</source>
        <translation>
            <numerusform>%n Block von „%1“</numerusform>
            <numerusform>%n Blöcke von „%1“</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the preset of these cues</source>
        <translation>Das Preset dieser Cues bearbeiten</translation>
    </message>
    <message>
        <source>Edit it in Design</source>
        <translation>Im Entwurf bearbeiten</translation>
    </message>
    <message>
        <source>Ignition</source>
        <translation>Zündung</translation>
    </message>
</context>
<context>
    <name>kamuro::CueTable</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Ignition</source>
        <translation>Zündung</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Original text</source>
        <translation>Originaltext</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Edit cue</source>
        <translation>Cue bearbeiten</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s)</source>
        <translation>
            <numerusform>%n Cue</numerusform>
            <numerusform>%n Cues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::CueTool</name>
    <message>
        <source>Click the sky to place “%1” at the playhead</source>
        <translation>In den Himmel klicken, um „%1“ am Abspielkopf zu platzieren</translation>
    </message>
    <message>
        <source>Aim cue</source>
        <translation>Cue ausrichten</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>Move position</source>
        <translation>Position verschieben</translation>
    </message>
    <message>
        <source>This cue is part of a pattern. Double-click its block to edit it.</source>
        <translation>Dieser Cue gehört zu einem Muster. Doppelklicken Sie auf seinen Block, um ihn zu bearbeiten.</translation>
    </message>
</context>
<context>
    <name>kamuro::CurvePlot</name>
    <message>
        <source>Click to add a point, drag to move it, and right-click to remove it.</source>
        <translation>Ein Klick fügt einen Punkt hinzu, Ziehen verschiebt ihn, ein Rechtsklick entfernt ihn.</translation>
    </message>
</context>
<context>
    <name>kamuro::CurvesEditor</name>
    <message>
        <source>Ready shapes</source>
        <translation>Fertige Verläufe</translation>
    </message>
</context>
<context>
    <name>kamuro::DescriptionLine</name>
    <message>
        <source>Describe an effect</source>
        <translation>Effekt beschreiben</translation>
    </message>
    <message>
        <source>Describe an effect…</source>
        <translation>Effekt beschreiben…</translation>
    </message>
    <message>
        <source>In English, as on a label: 4&quot; Red To Blue Peony w/ Gold Pistil</source>
        <translation>Auf Englisch, wie auf einem Etikett: 4&quot; Red To Blue Peony w/ Gold Pistil</translation>
    </message>
    <message>
        <source>Not understood: %1.</source>
        <translation>Nicht verstanden: %1.</translation>
    </message>
</context>
<context>
    <name>kamuro::Docks</name>
    <message>
        <source>Drag to move this panel</source>
        <translation>Ziehen, um dieses Fenster zu verschieben</translation>
    </message>
</context>
<context>
    <name>kamuro::DrawingPage</name>
    <message>
        <source>Mirror from left to right</source>
        <translation>Von links nach rechts spiegeln</translation>
    </message>
    <message>
        <source>Colour of the stroke</source>
        <translation>Farbe des Strichs</translation>
    </message>
    <message>
        <source>Draw freehand</source>
        <translation>Freihand zeichnen</translation>
    </message>
    <message>
        <source>Set and move points</source>
        <translation>Punkte setzen und verschieben</translation>
    </message>
    <message>
        <source>Erase strokes</source>
        <translation>Striche radieren</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Play it, and move or size it by its handles</source>
        <translation>Abspielen und an den Griffen verschieben oder skalieren</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
</context>
<context>
    <name>kamuro::DrawingTool</name>
    <message>
        <source>Draw on the sky. End a stroke where it began to close it.</source>
        <translation>Zeichnen Sie auf den Himmel. Endet ein Strich an seinem Anfang, schließt er sich.</translation>
    </message>
    <message>
        <source>Click to set points, double-click to end. Drag one to move it, right-click to remove it.</source>
        <translation>Klicken setzt Punkte, Doppelklick beendet. Ziehen verschiebt einen Punkt, Rechtsklick entfernt ihn.</translation>
    </message>
    <message>
        <source>Touch a stroke to erase it.</source>
        <translation>Berühren Sie einen Strich, um ihn zu radieren.</translation>
    </message>
</context>
<context>
    <name>kamuro::EditActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste at the playhead</source>
        <translation>Am Abspielkopf &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;all cues</source>
        <translation>Alle &amp;Cues auswählen</translation>
    </message>
    <message>
        <source>Add a cue at the playhead</source>
        <translation>Cue am Abspielkopf hinzufügen</translation>
    </message>
    <message>
        <source>New &amp;seed</source>
        <translation>Neuer &amp;Seed</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>Neuer Seed</translation>
    </message>
    <message>
        <source>Count down from 10 to the playhead</source>
        <translation>Countdown von 10 bis zum Abspielkopf</translation>
    </message>
    <message>
        <source>Delete camera key</source>
        <translation>Kamera-Keyframe löschen</translation>
    </message>
    <message>
        <source>Count down with one figure that morphs</source>
        <translation>Countdown mit einer Figur, die sich verwandelt</translation>
    </message>
    <message>
        <source>Delete title</source>
        <translation>Titel löschen</translation>
    </message>
</context>
<context>
    <name>kamuro::Exports</name>
    <message>
        <source>&amp;Export video or pictures…</source>
        <translation>Video oder Bilder &amp;exportieren…</translation>
    </message>
    <message>
        <source>Co&amp;llect with music and photo…</source>
        <translation>&amp;Mit Musik und Foto sammeln…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Stop exporting “%1”?</source>
        <translation>Export von „%1“ stoppen?</translation>
    </message>
    <message>
        <source>No file will be written.</source>
        <translation>Es wird keine Datei geschrieben.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>You can go on editing while it runs; it exports the show as it is now.</source>
        <translation>Sie können währenddessen weiterarbeiten; exportiert wird die Show, wie sie jetzt ist.</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2, %n frame(s)</source>
        <translation>
            <numerusform>%1, %2, %n Bild</numerusform>
            <numerusform>%1, %2, %n Bilder</numerusform>
        </translation>
    </message>
    <message>
        <source>Name a new folder for the show and its media</source>
        <translation>Neuen Ordner für die Show und ihre Medien benennen</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>„%1“ wird exportiert…</translation>
    </message>
    <message>
        <source>Exporting “%1”, %2 left</source>
        <translation>„%1“ wird exportiert, noch %2</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message numerus="yes">
        <source>Replace the %n frame(s) of an earlier sequence?</source>
        <translation>
            <numerusform>Das %n Bild einer früheren Sequenz ersetzen?</numerusform>
            <numerusform>Die %n Bilder einer früheren Sequenz ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>All of them go, from “%1” to “%2”.</source>
        <translation>Alle werden entfernt, von „%1“ bis „%2“.</translation>
    </message>
    <message>
        <source>&amp;Replace all</source>
        <translation>Alle &amp;ersetzen</translation>
    </message>
    <message>
        <source>Copy these files with the show?</source>
        <translation>Diese Dateien mit der Show kopieren?</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>P&amp;hotograph…</source>
        <translation>&amp;Foto…</translation>
    </message>
    <message>
        <source>The music is still loading.</source>
        <translation>Die Musik wird noch geladen.</translation>
    </message>
    <message>
        <source>No preset is selected. Ctrl+click or Shift+click selects several in the Presets dock.</source>
        <translation>Kein Preset ist ausgewählt. Strg+Klick oder Umschalt+Klick wählt im Dock „Presets“ mehrere aus.</translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s), each under its own name</source>
        <translation>
            <numerusform>%n Preset, unter seinem Namen</numerusform>
            <numerusform>%n Presets, jedes unter seinem Namen</numerusform>
        </translation>
    </message>
    <message>
        <source>Export without a part of the show?</source>
        <translation>Ohne einen Teil der Show exportieren?</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Export show…</source>
        <translation>Show exportieren…</translation>
    </message>
    <message>
        <source>Photograph…</source>
        <translation>Foto…</translation>
    </message>
    <message>
        <source>Export a proposal for a client…</source>
        <translation>Angebot für einen Kunden exportieren…</translation>
    </message>
    <message>
        <source>One file for each of these: %1</source>
        <translation>Je eine Datei für: %1</translation>
    </message>
    <message>
        <source>The show’s own</source>
        <translation>Die der Show</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>As they are now</source>
        <translation>Wie sie jetzt sind</translation>
    </message>
    <message>
        <source>A file for each alternative</source>
        <translation>Eine Datei je Alternative</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Export a proposal</source>
        <translation>Angebot exportieren</translation>
    </message>
    <message>
        <source>%1 proposal</source>
        <translation>%1 Angebot</translation>
    </message>
</context>
<context>
    <name>kamuro::FieldEditor</name>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
</context>
<context>
    <name>kamuro::FieldForm</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
</context>
<context>
    <name>kamuro::FilePage</name>
    <message>
        <source>The file could not be used.</source>
        <translation>Die Datei konnte nicht verwendet werden.</translation>
    </message>
    <message>
        <source>Add a figure from a file</source>
        <translation>Figur aus Datei hinzufügen</translation>
    </message>
    <message>
        <source>Change shape</source>
        <translation>Form ändern</translation>
    </message>
</context>
<context>
    <name>kamuro::FirstSteps</name>
    <message>
        <source>What would you like to do?</source>
        <translation>Was möchten Sie tun?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Design a shell</source>
        <translation>Eine Bombe entwerfen</translation>
    </message>
    <message>
        <source>Pick a shape on the right, and click the dot for its colour. Then press “Add to the show”.</source>
        <translation>Wählen Sie rechts eine Form und am Punkt ihre Farbe. Drücken Sie dann „In die Show setzen“.</translation>
    </message>
    <message>
        <source>Make a show to a song</source>
        <translation>Eine Show zum Lied</translation>
    </message>
    <message>
        <source>Put a name in the sky</source>
        <translation>Einen Namen zünden</translation>
    </message>
    <message>
        <source>Type the name. Then press “Add to the show”.</source>
        <translation>Tippen Sie den Namen. Drücken Sie dann „In die Show setzen“.</translation>
    </message>
    <message>
        <source>Open an example</source>
        <translation>Ein Beispiel öffnen</translation>
    </message>
    <message>
        <source>New preset</source>
        <translation>Neues Preset</translation>
    </message>
    <message>
        <source>Once the song is on the timeline, press “Compose” for a first draft.</source>
        <translation>Sobald das Lied auf der Zeitleiste liegt, liefert „Choreografieren“ einen ersten Entwurf.</translation>
    </message>
    <message>
        <source>Space pauses. Double-click a cue on the timeline to see how its firework is made.</source>
        <translation>Die Leertaste hält an. Ein Doppelklick auf einen Cue der Zeitleiste zeigt, wie sein Effekt gemacht ist.</translation>
    </message>
</context>
<context>
    <name>kamuro::FormulaPage</name>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Type θ as t or theta, and π as pi. Any other letter becomes a slider.</source>
        <translation>Geben Sie θ als t oder theta und π als pi ein. Jeder andere Buchstabe wird zum Regler.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Use an example</source>
        <translation>Beispiel verwenden</translation>
    </message>
    <message>
        <source>Change formula</source>
        <translation>Formel ändern</translation>
    </message>
    <message>
        <source>The range: %1</source>
        <translation>Der Bereich: %1</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>flach</translation>
    </message>
</context>
<context>
    <name>kamuro::Hint</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>kamuro::ImportReview</name>
    <message>
        <source>Review the cue sheet</source>
        <translation>Zündplan prüfen</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>&amp;Open the show</source>
        <translation>&amp;Show öffnen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Describe the selected effect, and press Return</source>
        <translation>Den ausgewählten Effekt auf Englisch beschreiben und die Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Pick a preset</source>
        <translation>Preset wählen</translation>
    </message>
    <message>
        <source>Or pick a preset</source>
        <translation>Oder Preset wählen</translation>
    </message>
    <message>
        <source>Not ready: %1.</source>
        <translation>Nicht bereit: %1.</translation>
    </message>
    <message>
        <source>(no description)</source>
        <translation>(keine Beschreibung)</translation>
    </message>
    <message>
        <source>Cues: %1. Positions: %2. Length: %3. Effects: %4. Still to describe: %5.</source>
        <translation>Cues: %1. Positionen: %2. Dauer: %3. Effekte: %4. Noch zu beschreiben: %5.</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>%1 Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>As the sheet suggests</source>
        <translation>Wie der Zündplan nahelegt</translation>
    </message>
    <message>
        <source>Seconds, or minutes:seconds</source>
        <translation>Sekunden oder Minuten:Sekunden</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Frames, or minutes:seconds:frames</source>
        <translation>Bilder oder Minuten:Sekunden:Bilder</translation>
    </message>
    <message>
        <source>Times of day</source>
        <translation>Uhrzeiten</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>Read the times as</source>
        <translation>Zeiten lesen als</translation>
    </message>
    <message>
        <source>Reading the cue sheet…</source>
        <translation>Zündplan wird gelesen …</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Tabellenblatt</translation>
    </message>
</context>
<context>
    <name>kamuro::JobBanner</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>kamuro::KeyList</name>
    <message>
        <source>In the timeline</source>
        <translation>In der Zeitleiste</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>Beim Vorführen</translation>
    </message>
    <message>
        <source>Move the selected cues, or the playhead; with Shift further, with Ctrl less</source>
        <translation>Ausgewählte Cues oder den Abspielkopf verschieben; mit Umschalt weiter, mit Strg weniger</translation>
    </message>
    <message>
        <source>Move the selected cues to another position</source>
        <translation>Ausgewählte Cues auf eine andere Position verschieben</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Move a pointer; with Shift, drag</source>
        <translation>Einen Zeiger bewegen; mit Umschalt ziehen</translation>
    </message>
    <message>
        <source>Click; with Shift, double-click</source>
        <translation>Klicken; mit Umschalt doppelklicken</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Wiedergabe oder Pause</translation>
    </message>
    <message>
        <source>Skip, or go to the start</source>
        <translation>Springen oder zum Anfang gehen</translation>
    </message>
    <message>
        <source>Mute; fade to black</source>
        <translation>Stummschalten; nach Schwarz abblenden</translation>
    </message>
    <message>
        <source>Fire a favourite preset</source>
        <translation>Ein Favoriten-Preset schießen</translation>
    </message>
    <message>
        <source>End the show</source>
        <translation>Show beenden</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>In the sky and the cake</source>
        <translation>Im Himmel und in der Batterie</translation>
    </message>
</context>
<context>
    <name>kamuro::KeysEditor</name>
    <message>
        <source>“%1” is not a time and a value, such as 0.4: 120.</source>
        <translation>„%1“ ist keine Zeit mit einem Wert, wie 0,4: 120.</translation>
    </message>
    <message>
        <source>Type a time and a value for each key, such as 0: 100; 0.4: 120</source>
        <translation>Geben Sie für jeden Key eine Zeit und einen Wert ein, etwa 0: 100; 0,4: 120</translation>
    </message>
</context>
<context>
    <name>kamuro::LayerActions</name>
    <message>
        <source>Add layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Add a child layer, which starts where each star ends</source>
        <translation>Eine Unterebene hinzufügen, die dort beginnt, wo jeder Stern endet</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>Ebene duplizieren</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>Ebene löschen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>Ebene ausblenden</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>Ebene einblenden</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Add a mirrored copy</source>
        <translation>Gespiegelte Kopie hinzufügen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>Ebene verschieben</translation>
    </message>
</context>
<context>
    <name>kamuro::LayerBar</name>
    <message>
        <source>Then turn into…</source>
        <translation>Dann verwandeln in…</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animieren</translation>
    </message>
    <message>
        <source>Add a further figure, to which the stars of this layer travel</source>
        <translation>Fügt eine weitere Figur hinzu, zu der die Sterne dieser Ebene wandern</translation>
    </message>
    <message>
        <source>Not possible here: %1</source>
        <translation>Hier nicht möglich: %1</translation>
    </message>
    <message>
        <source>Animate…</source>
        <translation>Animieren…</translation>
    </message>
    <message>
        <source>Add a curve: %1</source>
        <translation>Kurve hinzufügen: %1</translation>
    </message>
    <message>
        <source>Write on</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
</context>
<context>
    <name>kamuro::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n each</source>
        <translation>
            <numerusform>je %n</numerusform>
            <numerusform>je %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to end the solo</source>
        <translation>Ein Klick beendet das Solo</translation>
    </message>
    <message>
        <source>Click to hide or show, Ctrl+click to solo</source>
        <translation>Klick blendet aus oder ein, Strg+Klick schaltet solo</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>Farbe ändern</translation>
    </message>
</context>
<context>
    <name>kamuro::LayerTimeline</name>
    <message>
        <source>Times of the layers</source>
        <translation>Zeiten der Ebenen</translation>
    </message>
    <message>
        <source>Change time</source>
        <translation>Zeit ändern</translation>
    </message>
    <message>
        <source>Move key</source>
        <translation>Key verschieben</translation>
    </message>
    <message>
        <source>Delete key</source>
        <translation>Key löschen</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>Key hinzufügen</translation>
    </message>
    <message>
        <source>Drag a key sideways or up and down. A double click removes it, or adds one.</source>
        <translation>Ziehen Sie einen Key seitwärts oder auf und ab. Ein Doppelklick entfernt ihn oder fügt einen hinzu.</translation>
    </message>
</context>
<context>
    <name>kamuro::Library</name>
    <message>
        <source>The library no longer has that preset.</source>
        <translation>Dieses Preset ist nicht mehr in der Bibliothek.</translation>
    </message>
    <message>
        <source>The library already has a preset named “%1”.</source>
        <translation>Die Bibliothek hat bereits ein Preset namens „%1“.</translation>
    </message>
    <message>
        <source>another Kamuro is writing to the library; try again</source>
        <translation>ein anderes Kamuro schreibt gerade in die Bibliothek; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>nothing can be written to this folder</source>
        <translation>in diesen Ordner kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>Something else has just changed “%1” in the library. Look at it, and try again.</source>
        <translation>„%1“ wurde in der Bibliothek soeben von anderer Seite geändert. Sehen Sie es sich an und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>this file holds more than Kamuro understands, which a change would lose. Use another name, or edit the file</source>
        <translation>diese Datei enthält mehr, als Kamuro versteht, und eine Änderung würde das verlieren. Wählen Sie einen anderen Namen oder bearbeiten Sie die Datei</translation>
    </message>
</context>
<context>
    <name>kamuro::LiveDeck</name>
    <message>
        <source>Anywhere</source>
        <translation>Irgendwo</translation>
    </message>
    <message>
        <source>Far left</source>
        <translation>Links außen</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Far right</source>
        <translation>Rechts außen</translation>
    </message>
    <message>
        <source>Click a key to fire it, and right-click to change it. Drag it onto another to swap them.</source>
        <translation>Ein Klick zündet, ein Rechtsklick ändert. Zum Tauschen auf eine andere Taste ziehen.</translation>
    </message>
    <message>
        <source>Click a key to change what it fires, and where. Drag it onto another to swap them.</source>
        <translation>Ein Klick ändert, was eine Taste wo zündet. Zum Tauschen auf eine andere ziehen.</translation>
    </message>
    <message>
        <source>Swap with</source>
        <translation>Tauschen mit</translation>
    </message>
</context>
<context>
    <name>kamuro::LookTool</name>
    <message>
        <source>Drag orbits, Shift+drag moves, Ctrl+drag turns. The wheel flies, Ctrl+wheel zooms</source>
        <translation>Ziehen umkreist, mit Umschalt verschiebt, mit Strg dreht. Das Rad fliegt, mit Strg zoomt</translation>
    </message>
</context>
<context>
    <name>kamuro::LoopRuler</name>
    <message>
        <source>Time in the preset</source>
        <translation>Zeit im Preset</translation>
    </message>
</context>
<context>
    <name>kamuro::MainWindow</name>
    <message>
        <source>Part of your library could not be read.</source>
        <translation>Ein Teil Ihrer Bibliothek konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1[*] – Kamuro</source>
        <translation>%1[*] – Kamuro</translation>
    </message>
    <message>
        <source>Views and camera</source>
        <translation>Ansichten und Kamera</translation>
    </message>
</context>
<context>
    <name>kamuro::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>kamuro::MaskPad</name>
    <message>
        <source>Foreground</source>
        <translation>Vordergrund</translation>
    </message>
    <message>
        <source>Paint the foreground</source>
        <translation>Vordergrund malen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Width of the brush</source>
        <translation>Breite des Pinsels</translation>
    </message>
    <message>
        <source>Guess the skyline</source>
        <translation>Horizontlinie schätzen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Keep what you have painted?</source>
        <translation>Soll das Gemalte erhalten bleiben?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Pick the sky</source>
        <translation>Himmel wählen</translation>
    </message>
    <message>
        <source>Click the sky, and each further part of it. What is tinted stands in front of the fireworks.</source>
        <translation>Klicken Sie auf den Himmel und jeden weiteren Teil davon. Was getönt ist, steht vor dem Feuerwerk.</translation>
    </message>
</context>
<context>
    <name>kamuro::ModelPage</name>
    <message>
        <source>Choose a model…</source>
        <translation>Modell wählen …</translation>
    </message>
    <message>
        <source>Where the stars stand</source>
        <translation>Wo die Sterne stehen</translation>
    </message>
    <message>
        <source>Stars over its surface</source>
        <translation>Sterne auf der Oberfläche</translation>
    </message>
    <message>
        <source>Change filling</source>
        <translation>Füllung ändern</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>Modell wird gelesen …</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Stand upright</source>
        <translation>Aufrichten</translation>
    </message>
    <message>
        <source>Stars on its lines</source>
        <translation>Sterne auf seinen Linien</translation>
    </message>
    <message>
        <source>Tips the model by a quarter turn, for a file in which another axis is up</source>
        <translation>Kippt das Modell um eine Vierteldrehung, wenn in der Datei eine andere Achse nach oben zeigt</translation>
    </message>
    <message>
        <source>OBJ, STL, PLY, 3MF or glTF</source>
        <translation>OBJ, STL, PLY, 3MF oder glTF</translation>
    </message>
</context>
<context>
    <name>kamuro::MusicActions</name>
    <message>
        <source>Add &amp;music…</source>
        <translation>&amp;Musik hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Locate the file…</source>
        <translation>Datei &amp;suchen…</translation>
    </message>
    <message>
        <source>&amp;Half the tempo</source>
        <translation>Tempo &amp;halbieren</translation>
    </message>
    <message>
        <source>&amp;Double the tempo</source>
        <translation>Tempo ver&amp;doppeln</translation>
    </message>
    <message>
        <source>&amp;Shift by half a beat</source>
        <translation>Um einen halben Beat &amp;verschieben</translation>
    </message>
    <message>
        <source>Beats 10 ms &amp;earlier</source>
        <translation>Beats 10 ms &amp;früher</translation>
    </message>
    <message>
        <source>Beats 10 ms l&amp;ater</source>
        <translation>Beats 10 ms s&amp;päter</translation>
    </message>
    <message>
        <source>Start a &amp;bar at the playhead</source>
        <translation>Takt am Abspielkopf &amp;beginnen</translation>
    </message>
    <message>
        <source>&amp;Tap the tempo</source>
        <translation>Tempo &amp;tippen</translation>
    </message>
    <message>
        <source>&amp;Find the beats again</source>
        <translation>Beats &amp;neu erkennen</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Halb</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Off-beat</source>
        <translation>Offbeat</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Bar here</source>
        <translation>Takt hier</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Tippen</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>The music could not be loaded.</source>
        <translation>Die Musik konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>No beat was found in this music. Play it and tap the tempo with T.</source>
        <translation>In dieser Musik wurde kein Beat gefunden. Spielen Sie sie ab und tippen Sie das Tempo mit T.</translation>
    </message>
    <message>
        <source>Tap T on each beat, starting with the first of a bar.</source>
        <translation>Tippen Sie T auf jeden Beat, beginnend mit dem ersten eines Takts.</translation>
    </message>
    <message>
        <source>Keep tapping: %1 of %2</source>
        <translation>Weitertippen: %1 von %2</translation>
    </message>
    <message>
        <source>Tap the tempo</source>
        <translation>Tempo tippen</translation>
    </message>
    <message>
        <source>%1 beats a minute</source>
        <translation>%1 Beats pro Minute</translation>
    </message>
    <message>
        <source>The music is not as long as it was. Find its beats again?</source>
        <translation>Die Musik ist nicht mehr so lang wie zuvor. Ihre Beats neu erkennen?</translation>
    </message>
    <message>
        <source>&amp;Find the beats</source>
        <translation>Beats &amp;erkennen</translation>
    </message>
    <message>
        <source>Keep the old ones</source>
        <translation>Die alten behalten</translation>
    </message>
    <message>
        <source>Re&amp;place the song…</source>
        <translation>Stück e&amp;rsetzen…</translation>
    </message>
    <message>
        <source>&amp;Remove the song</source>
        <translation>Stück &amp;entfernen</translation>
    </message>
    <message>
        <source>The beats are ri&amp;ght</source>
        <translation>Die Beats sind richti&amp;g</translation>
    </message>
    <message>
        <source>&amp;Import marks from another program…</source>
        <translation>Marken aus anderem Programm &amp;importieren…</translation>
    </message>
    <message>
        <source>Locate “%1”</source>
        <translation>„%1“ suchen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Remove the song</source>
        <translation>Stück entfernen</translation>
    </message>
    <message>
        <source>The beats of this song are doubtful. Play it, and tap them with T if they are off.</source>
        <translation>Die Beats dieses Stücks sind zweifelhaft. Spielen Sie es ab und tippen Sie sie mit T, falls sie nicht stimmen.</translation>
    </message>
    <message>
        <source>Import marks</source>
        <translation>Marken importieren</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message numerus="yes">
        <source>Bring in %n mark(s)?</source>
        <translation>
            <numerusform>%n Marke übernehmen?</numerusform>
            <numerusform>%n Marken übernehmen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Their times count from the start of the file of “%1”.</source>
        <translation>Ihre Zeiten zählen ab dem Anfang der Datei von „%1“.</translation>
    </message>
    <message>
        <source>As &amp;markers</source>
        <translation>Als &amp;Marker</translation>
    </message>
    <message>
        <source>As its &amp;beats</source>
        <translation>Als seine &amp;Beats</translation>
    </message>
    <message>
        <source>Import beats</source>
        <translation>Beats importieren</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) would be outside the show.</source>
        <translation>
            <numerusform>%n Marke läge außerhalb der Show.</numerusform>
            <numerusform>%n Marken lägen außerhalb der Show.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import markers</source>
        <translation>Marker importieren</translation>
    </message>
    <message>
        <source>Check the marks that were brought in.</source>
        <translation>Prüfen Sie die übernommenen Marken.</translation>
    </message>
    <message>
        <source>“%1” has changed, so it is loaded again.</source>
        <translation>„%1“ hat sich geändert und wird neu geladen.</translation>
    </message>
    <message>
        <source>Sound and video</source>
        <translation>Ton und Video</translation>
    </message>
    <message>
        <source>“%1” seems to have been replaced, and the old beats may not fit it. Single cues stay where they are, and blocks follow the new beats.</source>
        <translation>„%1“ wurde anscheinend ersetzt, und die alten Schläge passen vielleicht nicht. Einzelne Cues bleiben, wo sie sind, und Blöcke folgen den neuen Schlägen.</translation>
    </message>
    <message>
        <source>The times count frames. How many a second does the video have?</source>
        <translation>Die Zeiten zählen Einzelbilder. Wie viele hat das Video pro Sekunde?</translation>
    </message>
    <message>
        <source>Labels and markers</source>
        <translation>Textmarken und Marker</translation>
    </message>
    <message>
        <source>Add or remove a hit at the playhead</source>
        <translation>Akzent am Abspielkopf setzen oder entfernen</translation>
    </message>
    <message>
        <source>Change hits</source>
        <translation>Akzente ändern</translation>
    </message>
</context>
<context>
    <name>kamuro::MusicPanel</name>
    <message>
        <source>No music</source>
        <translation>Keine Musik</translation>
    </message>
    <message>
        <source>No beats</source>
        <translation>Keine Beats</translation>
    </message>
    <message>
        <source>%1 beats a minute</source>
        <translation>%1 Beats pro Minute</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Stück</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, ab %2</translation>
    </message>
    <message>
        <source>The beats that are marked in gold are doubtful. If they are off, press T, and then again on each beat.</source>
        <translation>Die golden markierten Schläge sind unsicher. Wenn sie nicht stimmen, drücken Sie T und dann erneut auf jedem Schlag.</translation>
    </message>
</context>
<context>
    <name>kamuro::NumberEditor</name>
    <message>
        <source>Back to automatic</source>
        <translation>Zurück zur Automatik</translation>
    </message>
    <message>
        <source>Automatic: this follows the calibre until you change it.</source>
        <translation>Automatisch: Der Wert folgt dem Kaliber, bis Sie ihn ändern.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>%1: the nearest limit was taken.</source>
        <translation>%1: Die nächste Grenze wurde genommen.</translation>
    </message>
</context>
<context>
    <name>kamuro::Overview</name>
    <message>
        <source>Overview of the show</source>
        <translation>Übersicht der Show</translation>
    </message>
    <message>
        <source>The whole show. Drag the frame to scroll</source>
        <translation>Die ganze Show. Zum Scrollen den Rahmen ziehen</translation>
    </message>
</context>
<context>
    <name>kamuro::PaletteEditor</name>
    <message>
        <source>Add a colour</source>
        <translation>Farbe hinzufügen</translation>
    </message>
    <message>
        <source>Change or remove this colour</source>
        <translation>Diese Farbe ändern oder entfernen</translation>
    </message>
</context>
<context>
    <name>kamuro::PathEditor</name>
    <message>
        <source>Use none</source>
        <translation>Keines verwenden</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
</context>
<context>
    <name>kamuro::PatternActions</name>
    <message>
        <source>Make a patter&amp;n…</source>
        <translation>&amp;Muster erstellen…</translation>
    </message>
    <message>
        <source>E&amp;dit the pattern</source>
        <translation>Muster be&amp;arbeiten</translation>
    </message>
    <message>
        <source>Break into c&amp;ues</source>
        <translation>In &amp;Cues auflösen</translation>
    </message>
    <message>
        <source>Make a ca&amp;ke</source>
        <translation>Batte&amp;rie erstellen</translation>
    </message>
    <message>
        <source>Break into cues</source>
        <translation>In Cues auflösen</translation>
    </message>
    <message>
        <source>Make a cake</source>
        <translation>Batterie erstellen</translation>
    </message>
    <message>
        <source>Make a pattern</source>
        <translation>Muster erstellen</translation>
    </message>
    <message>
        <source>A pattern has no firing addresses, so these were dropped. Undo brings them back.</source>
        <translation>Ein Muster hat keine Zündadressen, darum wurden diese entfernt. Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>Ctrl+D repeats the block, and a double click edits its pattern.</source>
        <translation>Strg+D wiederholt den Block, ein Doppelklick bearbeitet sein Muster.</translation>
    </message>
</context>
<context>
    <name>kamuro::PatternBrowser</name>
    <message>
        <source>Kamuro patterns (*.kpattern)</source>
        <translation>Kamuro-Muster (*.kpattern)</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>This show</source>
        <translation>Diese Show</translation>
    </message>
    <message>
        <source>&amp;Place at the playhead</source>
        <translation>Am &amp;Abspielkopf setzen</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Save to library</source>
        <translation>In Bibliothek &amp;speichern</translation>
    </message>
    <message>
        <source>Imp&amp;ort patterns…</source>
        <translation>Muster &amp;importieren…</translation>
    </message>
    <message>
        <source>Import patterns</source>
        <translation>Muster importieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Part of your library could not be read.</source>
        <translation>Ein Teil Ihrer Bibliothek konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Your library has no patterns.

Save one of this show’s, or import a .kpattern file.</source>
        <translation>Ihre Bibliothek hat keine Muster.

Speichern Sie eines aus dieser Show, oder importieren Sie eine .kpattern-Datei.</translation>
    </message>
    <message>
        <source>Select some cues and press Shift+G to make them a pattern, or place a built-in one.</source>
        <translation>Wählen Sie Cues aus und machen Sie mit Umschalt+G ein Muster daraus, oder setzen Sie ein integriertes.</translation>
    </message>
    <message>
        <source>Rename pattern</source>
        <translation>Muster umbenennen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n pattern(s) from this show?</source>
        <translation>
            <numerusform>%n Muster aus dieser Show löschen?</numerusform>
            <numerusform>%n Muster aus dieser Show löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete pattern</source>
        <translation>Muster löschen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n pattern(s) from your library?</source>
        <translation>
            <numerusform>%n Muster aus Ihrer Bibliothek löschen?</numerusform>
            <numerusform>%n Muster aus Ihrer Bibliothek löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>You can restore from the trash. Shows keep their own copies.</source>
        <translation>Aus dem Papierkorb können Sie wiederherstellen. Shows behalten ihre eigenen Kopien.</translation>
    </message>
    <message>
        <source>The pattern was not deleted.</source>
        <translation>Das Muster wurde nicht gelöscht.</translation>
    </message>
    <message>
        <source>The pattern was not saved.</source>
        <translation>Das Muster wurde nicht gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%n pattern(s) added to your library.</source>
        <translation>
            <numerusform>%n Muster zu Ihrer Bibliothek hinzugefügt.</numerusform>
            <numerusform>%n Muster zu Ihrer Bibliothek hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the patterns…</source>
        <translation>Muster werden gelesen…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>the file holds no patterns</source>
        <translation>die Datei enthält keine Muster</translation>
    </message>
    <message>
        <source>Parts of the file were not understood.</source>
        <translation>Teile der Datei wurden nicht verstanden.</translation>
    </message>
    <message>
        <source>Export patterns</source>
        <translation>Muster exportieren</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
</context>
<context>
    <name>kamuro::PatternGrid</name>
    <message>
        <source>Drag it to the timeline, or double-click to place it at the playhead</source>
        <translation>Auf die Zeitleiste ziehen, oder per Doppelklick am Abspielkopf setzen</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
</context>
<context>
    <name>kamuro::PhotoTool</name>
    <message>
        <source>Drag to move the photo, wheel to zoom it</source>
        <translation>Ziehen verschiebt das Foto, das Rad zoomt es</translation>
    </message>
    <message>
        <source>Move the photo</source>
        <translation>Foto verschieben</translation>
    </message>
</context>
<context>
    <name>kamuro::PhysicsPanel</name>
    <message>
        <source>Flight of the stars</source>
        <translation>Flug der Sterne</translation>
    </message>
    <message>
        <source>How they leave</source>
        <translation>Wie sie starten</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Aufstieg</translation>
    </message>
    <message>
        <source>Turning wheel</source>
        <translation>Drehendes Rad</translation>
    </message>
</context>
<context>
    <name>kamuro::PicturePage</name>
    <message>
        <source>Keep its colours</source>
        <translation>Farben behalten</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Change filling</source>
        <translation>Füllung ändern</translation>
    </message>
    <message>
        <source>Change colours</source>
        <translation>Farben ändern</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>As the border</source>
        <translation>Wie der Rand</translation>
    </message>
    <message>
        <source>Drop the colour that you click</source>
        <translation>Angeklickte Farbe entfernen</translation>
    </message>
    <message>
        <source>Erase strokes</source>
        <translation>Striche radieren</translation>
    </message>
    <message>
        <source>Tracing the picture…</source>
        <translation>Bild wird nachgezeichnet …</translation>
    </message>
    <message>
        <source>Change background</source>
        <translation>Hintergrund ändern</translation>
    </message>
    <message>
        <source>Choose the picture again to change its background.</source>
        <translation>Zum Ändern des Hintergrunds das Bild erneut wählen.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>A part of the picture is missing.</source>
        <translation>Ein Teil des Bildes fehlt.</translation>
    </message>
    <message>
        <source>SVG, PNG or JPEG</source>
        <translation>SVG, PNG oder JPEG</translation>
    </message>
</context>
<context>
    <name>kamuro::PictureTool</name>
    <message>
        <source>Click a stroke to erase it.</source>
        <translation>Klicken Sie auf einen Strich, um ihn zu löschen.</translation>
    </message>
    <message>
        <source>Click a colour to drop it.</source>
        <translation>Klicken Sie auf eine Farbe, um sie wegzulassen.</translation>
    </message>
</context>
<context>
    <name>kamuro::PlanView</name>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Move positions</source>
        <translation>Positionen verschieben</translation>
    </message>
    <message>
        <source>Move structure</source>
        <translation>Bauwerk verschieben</translation>
    </message>
    <message>
        <source>%1: %2 across, %3 forward, %4 up</source>
        <translation>%1: %2 quer, %3 nach vorn, %4 hoch</translation>
    </message>
    <message>
        <source>Move view</source>
        <translation>Ansicht verschieben</translation>
    </message>
</context>
<context>
    <name>kamuro::PlayActions</name>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Go to the &amp;start</source>
        <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
        <source>Pre&amp;vious cue or marker</source>
        <translation>&amp;Voriger Cue oder Marker</translation>
    </message>
    <message>
        <source>&amp;Next cue or marker</source>
        <translation>&amp;Nächster Cue oder Marker</translation>
    </message>
    <message>
        <source>Play &amp;backward, faster</source>
        <translation>&amp;Rückwärts abspielen, schneller</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Play &amp;forward, faster</source>
        <translation>Vor&amp;wärts abspielen, schneller</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>One frame bac&amp;k</source>
        <translation>Ein Bild &amp;zurück</translation>
    </message>
    <message>
        <source>One fr&amp;ame on</source>
        <translation>Ein &amp;Bild vor</translation>
    </message>
    <message>
        <source>&amp;Loop the range or the show</source>
        <translation>Bereich oder Show in &amp;Schleife</translation>
    </message>
    <message>
        <source>Add a &amp;marker</source>
        <translation>&amp;Marker hinzufügen</translation>
    </message>
    <message>
        <source>Add marker</source>
        <translation>Marker hinzufügen</translation>
    </message>
    <message>
        <source>Move the end</source>
        <translation>Ende verschieben</translation>
    </message>
    <message>
        <source>Let the end follow the sho&amp;w</source>
        <translation>Ende der Show &amp;folgen lassen</translation>
    </message>
    <message>
        <source>Start the &amp;range here</source>
        <translation>Bereich hier &amp;beginnen</translation>
    </message>
    <message>
        <source>End the ran&amp;ge here</source>
        <translation>Bereich hier b&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Clear the range</source>
        <translation>Bereich &amp;aufheben</translation>
    </message>
    <message>
        <source>Re&amp;name the nearest marker…</source>
        <translation>Nächstgelegenen Marker &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Mo&amp;ve the nearest marker here</source>
        <translation>Nächstgelegenen Marker &amp;hierher holen</translation>
    </message>
    <message>
        <source>Move marker</source>
        <translation>Marker verschieben</translation>
    </message>
    <message>
        <source>Delete the nearest mar&amp;ker</source>
        <translation>Nächstgelegenen Marker &amp;löschen</translation>
    </message>
    <message>
        <source>Delete marker</source>
        <translation>Marker löschen</translation>
    </message>
    <message>
        <source>End the show &amp;here</source>
        <translation>Show hier en&amp;den lassen</translation>
    </message>
    <message>
        <source>Rename marker</source>
        <translation>Marker umbenennen</translation>
    </message>
    <message>
        <source>Remove marker</source>
        <translation>Marker entfernen</translation>
    </message>
    <message>
        <source>&amp;Type the range…</source>
        <translation>Bereich e&amp;ingeben…</translation>
    </message>
    <message>
        <source>Move the nearest marker’s section h&amp;ere</source>
        <translation>Abschnitt des nächstgelegenen Markers hierher &amp;rücken</translation>
    </message>
    <message>
        <source>Move section</source>
        <translation>Abschnitt verschieben</translation>
    </message>
    <message>
        <source>Mark the range</source>
        <translation>Bereich markieren</translation>
    </message>
    <message>
        <source>Type times such as 83.5 or 1:23.5, or a bar and a beat such as 17|1.</source>
        <translation>Geben Sie Zeiten wie 83,5 oder 1:23,5 ein, oder Takt und Beat wie 17|1.</translation>
    </message>
</context>
<context>
    <name>kamuro::PositionsPanel</name>
    <message>
        <source>Add a position</source>
        <translation>Eine Position hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Spread the positions evenly</source>
        <translation>Die Positionen gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Spread evenly</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <source>Remove the selected positions; their cues move to the nearest one</source>
        <translation>Die ausgewählten Positionen entfernen; ihre Cues wandern zur nächstgelegenen</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>Rename position</source>
        <translation>Position umbenennen</translation>
    </message>
    <message>
        <source>Set the number of positions</source>
        <translation>Anzahl der Positionen festlegen</translation>
    </message>
    <message>
        <source>Add position</source>
        <translation>Position hinzufügen</translation>
    </message>
    <message>
        <source>Remove positions</source>
        <translation>Positionen entfernen</translation>
    </message>
    <message>
        <source>Spread the positions</source>
        <translation>Positionen verteilen</translation>
    </message>
    <message>
        <source>Its place is a guess</source>
        <translation>Ihr Ort ist geschätzt</translation>
    </message>
</context>
<context>
    <name>kamuro::Preferences</name>
    <message>
        <source>Len&amp;gths</source>
        <translation>&amp;Längeneinheit</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep the English word beside yours, for someone who has chosen a language by mistake.</extracomment>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem KI-Modell übersetzt)</translation>
    </message>
    <message>
        <source>The language changes when Kamuro starts again.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Kamuro.</translation>
    </message>
    <message>
        <source>&amp;Restart now</source>
        <translation>&amp;Jetzt neu starten</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>&amp;Feet</source>
        <translation>&amp;Fuß</translation>
    </message>
    <message>
        <source>&amp;Metres</source>
        <translation>&amp;Meter</translation>
    </message>
</context>
<context>
    <name>kamuro::Presenter</name>
    <message>
        <source>Kamuro show</source>
        <translation>Kamuro-Show</translation>
    </message>
    <message>
        <source>The compositor has stopped, so the overlay is hidden until there is one again.</source>
        <translation>Der Compositor läuft nicht mehr. Das Overlay bleibt verborgen, bis es wieder einen gibt.</translation>
    </message>
</context>
<context>
    <name>kamuro::PresenterConsole</name>
    <message>
        <source>Presenting</source>
        <translation>Vorführung</translation>
    </message>
    <message>
        <source>Mute (M)</source>
        <translation>Stumm (M)</translation>
    </message>
    <message>
        <source>Fade to black (B)</source>
        <translation>Abblenden (B)</translation>
    </message>
    <message>
        <source>5 s back (←)</source>
        <translation>5 s zurück (←)</translation>
    </message>
    <message>
        <source>5 s on (→)</source>
        <translation>5 s vor (→)</translation>
    </message>
    <message>
        <source>End the show (Esc)</source>
        <translation>Show beenden (Esc)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pause (Leertaste)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Abspielen (Leertaste)</translation>
    </message>
    <message>
        <source>%1 to go until %2</source>
        <translation>Noch %1 bis %2</translation>
    </message>
    <message>
        <source>Waiting on black. Space starts the show</source>
        <translation>Wartet bei schwarzem Bild. Die Leertaste startet die Show</translation>
    </message>
    <message>
        <source>The show is over</source>
        <translation>Die Show ist zu Ende</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Starts in %1, to be on time for %2</source>
        <translation>Beginnt in %1, pünktlich für %2</translation>
    </message>
</context>
<context>
    <name>kamuro::Presenting</name>
    <message>
        <source>&amp;Present…</source>
        <translation>&amp;Vorführen…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n cue(s) that you fired?</source>
        <translation>
            <numerusform>Den Cue behalten, den Sie geschossen haben?</numerusform>
            <numerusform>Die %n Cues behalten, die Sie geschossen haben?</numerusform>
        </translation>
    </message>
    <message>
        <source>They are added to the show, at the times when you fired them.</source>
        <translation>Sie werden der Show zu den Zeiten hinzugefügt, zu denen Sie sie geschossen haben.</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Behalten</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Keep the performance</source>
        <translation>Live-Cues behalten</translation>
    </message>
    <message>
        <source>Present n&amp;ow</source>
        <translation>S&amp;ofort vorführen</translation>
    </message>
    <message>
        <source>They are added to “%1”, which was presented and is opened again.</source>
        <translation>Sie werden der vorgeführten Show „%1“ hinzugefügt, die dazu wieder geöffnet wird.</translation>
    </message>
    <message>
        <source>Present the show all the same?</source>
        <translation>Die Show trotzdem vorführen?</translation>
    </message>
    <message>
        <source>The show cannot take these cues.</source>
        <translation>Die Show kann diese Cues nicht aufnehmen.</translation>
    </message>
    <message>
        <source>The performance is kept. Open it with File ▸ Recover unsaved work.</source>
        <translation>Die Live-Cues bleiben erhalten. Öffnen Sie sie mit Datei ▸ Ungespeichertes wiederherstellen.</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetBrowser</name>
    <message>
        <source>Built-in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>This show</source>
        <translation>Diese Show</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search presets</source>
        <translation>Presets suchen</translation>
    </message>
    <message>
        <source>Your library is empty.

Design a preset and choose “Save to library”, or import a .kpreset file.</source>
        <translation>Ihre Bibliothek ist leer.

Entwerfen Sie ein Preset und wählen Sie „In Bibliothek speichern“, oder importieren Sie eine .kpreset-Datei.</translation>
    </message>
    <message>
        <source>Presets that you place or edit are copied here, and saved with the show.</source>
        <translation>Presets, die Sie platzieren oder bearbeiten, werden hierher kopiert und mit der Show gespeichert.</translation>
    </message>
    <message>
        <source>No preset matches.</source>
        <translation>Kein Preset passt.</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Describe a preset</source>
        <translation>Preset beschreiben</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Weitere Befehle</translation>
    </message>
    <message>
        <source>Pack: %1</source>
        <translation>Paket: %1</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetCommands</name>
    <message>
        <source>Kamuro presets (*.kpreset)</source>
        <translation>Kamuro-Presets (*.kpreset)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Make &amp;unique</source>
        <translation>Eigene &amp;Kopie</translation>
    </message>
    <message>
        <source>&amp;Save to library</source>
        <translation>In Bibliothek &amp;speichern</translation>
    </message>
    <message>
        <source>Export the &amp;whole library…</source>
        <translation>&amp;Ganze Bibliothek exportieren…</translation>
    </message>
    <message>
        <source>&amp;New preset</source>
        <translation>&amp;Neues Preset</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Give the selected cues a copy of their own, so that edits leave the others alone</source>
        <translation>Den ausgewählten Cues eine eigene Kopie geben, damit Änderungen die anderen nicht betreffen</translation>
    </message>
    <message>
        <source>New preset</source>
        <translation>Neues Preset</translation>
    </message>
    <message>
        <source>Duplicate preset</source>
        <translation>Preset duplizieren</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>Presets importieren</translation>
    </message>
    <message>
        <source>Rename preset</source>
        <translation>Preset umbenennen</translation>
    </message>
    <message>
        <source>The preset was not renamed.</source>
        <translation>Das Preset wurde nicht umbenannt.</translation>
    </message>
    <message>
        <source>Delete %1 from this show?</source>
        <translation>%1 aus dieser Show löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete preset</source>
        <translation>Preset löschen</translation>
    </message>
    <message>
        <source>Delete %1 from your library?</source>
        <translation>%1 aus Ihrer Bibliothek löschen?</translation>
    </message>
    <message>
        <source>The preset was not deleted.</source>
        <translation>Das Preset wurde nicht gelöscht.</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Parts of the file were not understood.</source>
        <translation>Teile der Datei wurden nicht verstanden.</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Presets</translation>
    </message>
    <message>
        <source>Export presets</source>
        <translation>Presets exportieren</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Your library already has %1, with another design.</source>
        <translation>Ihre Bibliothek enthält %1 bereits, mit anderem Entwurf.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation>Das Preset wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>“%1” is in your library.</source>
        <translation>„%1“ ist in Ihrer Bibliothek.</translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s) added to your library.</source>
        <translation>
            <numerusform>%n Preset zu Ihrer Bibliothek hinzugefügt.</numerusform>
            <numerusform>%n Presets zu Ihrer Bibliothek hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Star or unstar as a &amp;favourite</source>
        <translation>Als &amp;Favorit markieren oder abwählen</translation>
    </message>
    <message>
        <source>&amp;Copy as text</source>
        <translation>Als &amp;Text kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste from text</source>
        <translation>&amp;Aus Text einfügen</translation>
    </message>
    <message>
        <source>Export star positions as CSV…</source>
        <translation>Sternkoordinaten als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export star positions as SVG…</source>
        <translation>Sternkoordinaten als SVG exportieren…</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n preset(s) as text.</source>
        <translation>
            <numerusform>%n Preset als Text kopiert.</numerusform>
            <numerusform>%n Presets als Text kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard: %1</source>
        <translation>Die Zwischenablage: %1</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG-Bilder (*.svg)</translation>
    </message>
    <message>
        <source>Export star positions</source>
        <translation>Sternkoordinaten exportieren</translation>
    </message>
    <message>
        <source>Exported the stars of “%1”.</source>
        <translation>Die Sterne von „%1“ wurden exportiert.</translation>
    </message>
    <message>
        <source>Save to library</source>
        <translation>In Bibliothek speichern</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>You can restore from the trash. Shows keep their own copies.</source>
        <translation>Aus dem Papierkorb können Sie wiederherstellen. Shows behalten ihre eigenen Kopien.</translation>
    </message>
    <message>
        <source>Reading the presets…</source>
        <translation>Presets werden gelesen …</translation>
    </message>
    <message>
        <source>&amp;Variations…</source>
        <translation>Var&amp;iationen …</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Export as a pac&amp;k…</source>
        <translation>Als Pa&amp;ket exportieren…</translation>
    </message>
    <message>
        <source>Import presets into your library</source>
        <translation>Presets in Ihre Bibliothek importieren</translation>
    </message>
    <message>
        <source>Export %1 to a file</source>
        <translation>%1 in eine Datei exportieren</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetEditor</name>
    <message>
        <source>Change shape</source>
        <translation>Form ändern</translation>
    </message>
    <message>
        <source>Rename preset</source>
        <translation>Preset umbenennen</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetGrid</name>
    <message>
        <source>Presets</source>
        <translation>Presets</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetHeader</name>
    <message>
        <source>Name of the preset</source>
        <translation>Name des Presets</translation>
    </message>
    <message>
        <source>Click to rename</source>
        <translation>Zum Umbenennen klicken</translation>
    </message>
    <message>
        <source>An edit makes a copy in this show.</source>
        <translation>Ändern legt eine Kopie in der Show an.</translation>
    </message>
    <message>
        <source>This show’s copy. No cue uses it yet.</source>
        <translation>Kopie dieser Show. Noch in keinem Cue.</translation>
    </message>
    <message>
        <source>Calibre</source>
        <translation>Kaliber</translation>
    </message>
    <message>
        <source>Change calibre</source>
        <translation>Kaliber ändern</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>Farbe ändern</translation>
    </message>
    <message>
        <source>Change this colour in the whole preset</source>
        <translation>Diese Farbe im ganzen Preset ändern</translation>
    </message>
    <message numerus="yes">
        <source>Edits change %n cue(s).</source>
        <translation>
            <numerusform>Wirkt auf %n Cue.</numerusform>
            <numerusform>Wirkt auf %n Cues.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::PresetPanel</name>
    <message>
        <source>Layer: %1</source>
        <translation>Ebene: %1</translation>
    </message>
    <message>
        <source>%1, for the whole preset</source>
        <translation>%1, fürs ganze Preset</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n Ebene</numerusform>
            <numerusform>%n Ebenen</numerusform>
        </translation>
    </message>
    <message>
        <source>Morph of %1: %2</source>
        <translation>Morph von %1: %2</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetTool</name>
    <message>
        <source>Record a path with the pointer</source>
        <translation>Pfad mit dem Zeiger aufnehmen</translation>
    </message>
    <message>
        <source>Press, move as the attractor should, and let go</source>
        <translation>Drücken, wie der Attraktor bewegen und loslassen</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>Record path</source>
        <translation>Pfad aufnehmen</translation>
    </message>
    <message>
        <source>Offset %1, %2</source>
        <translation>Versatz %1; %2</translation>
    </message>
    <message>
        <source>Solo: only this layer is shown</source>
        <translation>Solo: Nur diese Ebene wird gezeigt</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>Ebene verschieben</translation>
    </message>
</context>
<context>
    <name>kamuro::Properties</name>
    <message>
        <source>This show</source>
        <translation>Diese Show</translation>
    </message>
    <message>
        <source>Sound of the fireworks</source>
        <translation>Klang des Feuerwerks</translation>
    </message>
    <message>
        <source>Edit the cues from here</source>
        <translation>Die Cues von hier bearbeiten</translation>
    </message>
    <message>
        <source>Position: %1</source>
        <translation>Position: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n selected position(s)</source>
        <translation>
            <numerusform>%n ausgewählte Position</numerusform>
            <numerusform>%n ausgewählte Positionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a cue, a song, a marker, a camera key or a position to edit it here.</source>
        <translation>Wählen Sie einen Cue, ein Lied, einen Marker, einen Kamera-Key oder eine Position, um sie hier zu bearbeiten.</translation>
    </message>
</context>
<context>
    <name>kamuro::Recovery</name>
    <message>
        <source>Recover &amp;unsaved work…</source>
        <translation>Ungespeichertes &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt keine ungespeicherte Arbeit zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>Your changes would not survive a crash, so save them now. %1</source>
        <translation>Ihre Änderungen würden einen Absturz nicht überstehen; speichern Sie sie daher jetzt. %1</translation>
    </message>
    <message>
        <source>Some unsaved work could not be read.</source>
        <translation>Ein Teil der ungespeicherten Arbeit konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>&amp;Keep it</source>
        <translation>&amp;Behalten</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Recover “%1”?</source>
        <translation>„%1“ wiederherstellen?</translation>
    </message>
    <message numerus="yes">
        <source>Kamuro ended before it was saved. It has %n cue(s), and was last changed on %1.</source>
        <translation>
            <numerusform>Kamuro wurde beendet, bevor die Show gespeichert war. Sie hat %n Cue und wurde zuletzt am %1 geändert.</numerusform>
            <numerusform>Kamuro wurde beendet, bevor die Show gespeichert war. Sie hat %n Cues und wurde zuletzt am %1 geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>There is more to recover, in the File menu.</source>
        <translation>Im Menü „Datei“ lässt sich noch mehr wiederherstellen.</translation>
    </message>
    <message>
        <source>Reading unsaved work…</source>
        <translation>Ungespeichertes wird gelesen …</translation>
    </message>
</context>
<context>
    <name>kamuro::RevisionActions</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Insert bars or seconds…</source>
        <translation>Takte oder Sekunden e&amp;infügen…</translation>
    </message>
    <message>
        <source>Re&amp;move bars or seconds…</source>
        <translation>Takte oder Sekunden en&amp;tfernen…</translation>
    </message>
    <message>
        <source>S&amp;ummary…</source>
        <translation>Übersich&amp;t…</translation>
    </message>
    <message>
        <source>Replace a c&amp;olour in the show</source>
        <translation>&amp;Farbe in der Show ersetzen</translation>
    </message>
    <message>
        <source>Replace a c&amp;olour in the selection</source>
        <translation>&amp;Farbe in der Auswahl ersetzen</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Insert time</source>
        <translation>Zeit einfügen</translation>
    </message>
    <message>
        <source>Remove time</source>
        <translation>Zeit entfernen</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Andere Farbe…</translation>
    </message>
    <message>
        <source>Replace a colour</source>
        <translation>Farbe ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Some of these cues are in %n block(s), among others.</source>
        <translation>
            <numerusform>Einige dieser Cues stecken mit anderen in %n Block.</numerusform>
            <numerusform>Einige dieser Cues stecken mit anderen in %n Blöcken.</numerusform>
        </translation>
    </message>
    <message>
        <source>To select them alone, their blocks must be broken into cues.</source>
        <translation>Um sie allein auszuwählen, müssen ihre Blöcke in Cues aufgelöst werden.</translation>
    </message>
    <message>
        <source>&amp;Break the blocks</source>
        <translation>Blöcke &amp;auflösen</translation>
    </message>
    <message>
        <source>Select &amp;whole blocks</source>
        <translation>&amp;Ganze Blöcke wählen</translation>
    </message>
    <message>
        <source>&amp;Leave the blocks out</source>
        <translation>Blöcke &amp;weglassen</translation>
    </message>
    <message>
        <source>Break into cues</source>
        <translation>In Cues auflösen</translation>
    </message>
    <message>
        <source>Select &amp;by…</source>
        <translation>Auswählen &amp;nach…</translation>
    </message>
    <message>
        <source>The cues, markers, titles and camera keys from there on come later.</source>
        <translation>Die Cues, Marker, Titel und Kamera-Keys ab dort kommen später.</translation>
    </message>
    <message>
        <source>The cues, markers, titles and camera keys in that time go, and the later ones move up.</source>
        <translation>Die Cues, Marker, Titel und Kamera-Keys in dieser Zeit entfallen, und die späteren rücken auf.</translation>
    </message>
</context>
<context>
    <name>kamuro::ScenePanel</name>
    <message>
        <source>Backdrop</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation>Kulisse ändern</translation>
    </message>
</context>
<context>
    <name>kamuro::Selection</name>
    <message>
        <source>This block is inside a pattern. Place its pattern on its own to edit it.</source>
        <translation>Dieser Block liegt in einem Muster. Setzen Sie sein Muster einzeln, um es zu bearbeiten.</translation>
    </message>
</context>
<context>
    <name>kamuro::SequenceTool</name>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>The sky plays the sequence as you set it.</source>
        <translation>Der Himmel spielt die Sequenz so, wie Sie sie einstellen.</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s)</source>
        <translation>
            <numerusform>%n Cue</numerusform>
            <numerusform>%n Cues</numerusform>
        </translation>
    </message>
    <message>
        <source>The show cannot take these cues.</source>
        <translation>Die Show kann diese Cues nicht aufnehmen.</translation>
    </message>
</context>
<context>
    <name>kamuro::SetActions</name>
    <message>
        <source>Sets</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Make an alternative of this section</source>
        <translation>Alternative zu diesem Abschnitt anlegen</translation>
    </message>
    <message>
        <source>You are now editing “%1”. Edit ▸ Sets goes back to the other.</source>
        <translation>Sie bearbeiten jetzt „%1“. Bearbeiten ▸ Sätze führt zur anderen zurück.</translation>
    </message>
    <message>
        <source>Change set</source>
        <translation>Satz ändern</translation>
    </message>
    <message>
        <source>Put the selection in a new set…</source>
        <translation>Auswahl in einen neuen Satz legen…</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Neuer Satz</translation>
    </message>
    <message>
        <source>Take the selection out of its set</source>
        <translation>Auswahl aus ihrem Satz nehmen</translation>
    </message>
    <message>
        <source>%1 (muted)</source>
        <translation>%1 (stumm)</translation>
    </message>
    <message>
        <source>Use this alternative</source>
        <translation>Diese Alternative verwenden</translation>
    </message>
    <message>
        <source>Select its cues</source>
        <translation>Seine Cues auswählen</translation>
    </message>
    <message>
        <source>Put the selection in it</source>
        <translation>Auswahl hineinlegen</translation>
    </message>
    <message>
        <source>%1 (locked)</source>
        <translation>%1 (gesperrt)</translation>
    </message>
</context>
<context>
    <name>kamuro::ShapePanel</name>
    <message>
        <source>Use the suggested stars</source>
        <translation>Empfohlene Sternzahl verwenden</translation>
    </message>
    <message numerus="yes">
        <source>Use %n star(s), to read clearly</source>
        <translation>
            <numerusform>%n Stern für klare Form</numerusform>
            <numerusform>%n Sterne für klare Form</numerusform>
        </translation>
    </message>
    <message>
        <source>Meteors</source>
        <translation>Meteore</translation>
    </message>
    <message>
        <source>Size and stars</source>
        <translation>Größe und Sterne</translation>
    </message>
    <message>
        <source>Hold in the sky</source>
        <translation>Am Himmel halten</translation>
    </message>
    <message>
        <source>The way to this figure</source>
        <translation>Der Weg zu dieser Figur</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
</context>
<context>
    <name>kamuro::ShowFiles</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Die Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Save show</source>
        <translation>Show speichern</translation>
    </message>
    <message>
        <source>Kamuro shows (*.kshow)</source>
        <translation>Kamuro-Shows (*.kshow)</translation>
    </message>
    <message>
        <source>The show was not saved.</source>
        <translation>Die Show wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>If you don’t, they will be lost.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Don’t save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Keine zuletzt geöffneten Dateien</translation>
    </message>
    <message>
        <source>The cue sheet could not be read.</source>
        <translation>Der Zündplan konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>Es gibt keinen Text zum Einfügen.</translation>
    </message>
    <message>
        <source>Copy the cells of a spreadsheet, with its header row.</source>
        <translation>Kopieren Sie die Zellen einer Tabelle samt Kopfzeile.</translation>
    </message>
    <message>
        <source>Export the cue sheet</source>
        <translation>Zündplan exportieren</translation>
    </message>
    <message>
        <source>The cue sheet was not saved.</source>
        <translation>Der Zündplan wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Something else has changed “%1” since you opened it.</source>
        <translation>„%1“ wurde seit dem Öffnen von anderer Seite geändert.</translation>
    </message>
    <message>
        <source>Save under another name to keep both versions.</source>
        <translation>Speichern Sie unter anderem Namen, um beide Fassungen zu behalten.</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>„%1“ wird geöffnet …</translation>
    </message>
    <message>
        <source>Fitting the frame…</source>
        <translation>Ausschnitt wird angepasst …</translation>
    </message>
    <message>
        <source>Parts of the file were not understood, so the show can be saved only under another name.</source>
        <translation>Teile der Datei wurden nicht verstanden. Die Show lässt sich deshalb nur unter einem anderen Namen speichern.</translation>
    </message>
    <message>
        <source>All that Kamuro opens</source>
        <translation>Alles, was Kamuro öffnet</translation>
    </message>
    <message>
        <source>&amp;New show</source>
        <translation>&amp;Neue Show</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
</context>
<context>
    <name>kamuro::SiteActions</name>
    <message>
        <source>Add a str&amp;ucture…</source>
        <translation>&amp;Bauwerk hinzufügen…</translation>
    </message>
    <message>
        <source>Lay &amp;out the positions…</source>
        <translation>Positionen an&amp;ordnen…</translation>
    </message>
    <message>
        <source>Remove the selection from the site</source>
        <translation>Auswahl vom Gelände entfernen</translation>
    </message>
    <message>
        <source>Structure…</source>
        <translation>Bauwerk…</translation>
    </message>
    <message>
        <source>Lay out…</source>
        <translation>Anordnen…</translation>
    </message>
    <message>
        <source>Add structure</source>
        <translation>Bauwerk hinzufügen</translation>
    </message>
    <message>
        <source>Its positions move with it. Drag it in the plan, and set its size and its lamps in the panel.</source>
        <translation>Seine Positionen bewegen sich mit. Ziehen Sie es im Plan, und stellen Sie Größe und Lampen im Bedienfeld ein.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>The selected positions are set out anew, and keep their cues.</source>
        <translation>Die gewählten Positionen werden neu angeordnet und behalten ihre Cues.</translation>
    </message>
    <message>
        <source>All positions that are on no structure are set out anew, and keep their cues.</source>
        <translation>Alle Positionen, die auf keinem Bauwerk stehen, werden neu angeordnet und behalten ihre Cues.</translation>
    </message>
    <message>
        <source>Remove positions</source>
        <translation>Positionen entfernen</translation>
    </message>
    <message>
        <source>Remove structure</source>
        <translation>Bauwerk entfernen</translation>
    </message>
    <message>
        <source>There is no photo to paint on.</source>
        <translation>Es gibt kein Foto, auf dem sich malen ließe.</translation>
    </message>
    <message>
        <source>Paint the foreground</source>
        <translation>Vordergrund malen</translation>
    </message>
    <message>
        <source>Pick the sky, or paint the &amp;foreground…</source>
        <translation>Himmel wählen oder &amp;Vordergrund malen…</translation>
    </message>
</context>
<context>
    <name>kamuro::SleepInhibitor</name>
    <message>
        <source>Presenting a show</source>
        <translation>Eine Show wird vorgeführt</translation>
    </message>
    <message>
        <source>Kamuro cannot keep this screen from locking. Turn off the screensaver and the lock for the show.</source>
        <translation>Kamuro kann die Sperre dieses Bildschirms nicht verhindern. Schalten Sie Bildschirmschoner und Sperre für die Show aus.</translation>
    </message>
    <message>
        <source>Kamuro cannot keep this machine awake. Turn off sleep and the screen lock for the show.</source>
        <translation>Kamuro kann diesen Rechner nicht wach halten. Schalten Sie Ruhezustand und Bildschirmsperre für die Show aus.</translation>
    </message>
</context>
<context>
    <name>kamuro::Soundtrack</name>
    <message>
        <source>“%1” cannot be played: %2.</source>
        <translation>„%1“ kann nicht abgespielt werden: %2.</translation>
    </message>
    <message>
        <source>it was not loaded</source>
        <translation>die Datei wurde nicht geladen</translation>
    </message>
    <message>
        <source>Measure the music</source>
        <translation>Musik vermessen</translation>
    </message>
    <message>
        <source>Add music</source>
        <translation>Musik hinzufügen</translation>
    </message>
    <message>
        <source>Locate the music</source>
        <translation>Musik suchen</translation>
    </message>
    <message>
        <source>Find the beats</source>
        <translation>Beats erkennen</translation>
    </message>
    <message>
        <source>it is still loading</source>
        <translation>sie wird noch geladen</translation>
    </message>
    <message>
        <source>Replace the song</source>
        <translation>Stück ersetzen</translation>
    </message>
</context>
<context>
    <name>kamuro::Speaker</name>
    <message>
        <source>No sound device was found, so the show plays without sound until there is one.</source>
        <translation>Es wurde kein Audiogerät gefunden. Die Show läuft ohne Ton, bis es eines gibt.</translation>
    </message>
</context>
<context>
    <name>kamuro::StarsPanel</name>
    <message>
        <source>Fire of the figure</source>
        <translation>Feuer der Figur</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Change of colour</source>
        <translation>Farbwechsel</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Funken</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
</context>
<context>
    <name>kamuro::StylePicker</name>
    <message>
        <source>Paste the style</source>
        <translation>Stil einfügen</translation>
    </message>
    <message>
        <source>The style could not be removed.</source>
        <translation>Der Stil konnte nicht entfernt werden.</translation>
    </message>
    <message>
        <source>Copy the style</source>
        <translation>Stil kopieren</translation>
    </message>
    <message>
        <source>Give all figures of the preset this style</source>
        <translation>Allen Figuren des Presets diesen Stil geben</translation>
    </message>
    <message>
        <source>Change style</source>
        <translation>Stil ändern</translation>
    </message>
    <message>
        <source>Save the style to my library…</source>
        <translation>Stil in meiner Bibliothek speichern…</translation>
    </message>
    <message>
        <source>Copy or save the style</source>
        <translation>Stil kopieren oder speichern</translation>
    </message>
    <message>
        <source>Style: %1</source>
        <translation>Stil: %1</translation>
    </message>
    <message>
        <source>Style: edited</source>
        <translation>Stil: bearbeitet</translation>
    </message>
    <message>
        <source>Save the style</source>
        <translation>Stil speichern</translation>
    </message>
    <message>
        <source>My style</source>
        <translation>Mein Stil</translation>
    </message>
    <message>
        <source>The style could not be saved.</source>
        <translation>Der Stil konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Remove the style from my library…</source>
        <translation>Stil aus meiner Bibliothek entfernen…</translation>
    </message>
    <message>
        <source>Remove the style “%1” from your library?</source>
        <translation>Den Stil „%1“ aus Ihrer Bibliothek entfernen?</translation>
    </message>
    <message>
        <source>Its file goes to the trash. Figures that have the style keep it.</source>
        <translation>Seine Datei kommt in den Papierkorb. Figuren, die den Stil haben, behalten ihn.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>kamuro::TapIn</name>
    <message>
        <source>&amp;Tap in</source>
        <translation>Cues ein&amp;tippen</translation>
    </message>
</context>
<context>
    <name>kamuro::TextPage</name>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Change text</source>
        <translation>Text ändern</translation>
    </message>
    <message>
        <source>Change lettering</source>
        <translation>Schriftstil ändern</translation>
    </message>
    <message>
        <source>Change font</source>
        <translation>Schrift ändern</translation>
    </message>
    <message>
        <source>%1 (not installed)</source>
        <translation>%1 (nicht installiert)</translation>
    </message>
</context>
<context>
    <name>kamuro::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
</context>
<context>
    <name>kamuro::TimelineDrags</name>
    <message>
        <source>Move marker</source>
        <translation>Marker verschieben</translation>
    </message>
    <message>
        <source>Move the end</source>
        <translation>Ende verschieben</translation>
    </message>
    <message>
        <source>Copy cues</source>
        <translation>Cues kopieren</translation>
    </message>
    <message>
        <source>Move cues</source>
        <translation>Cues verschieben</translation>
    </message>
    <message>
        <source>Move camera key</source>
        <translation>Kamera-Keyframe verschieben</translation>
    </message>
    <message numerus="yes">
        <source>%n bar(s)</source>
        <translation>
            <numerusform>%n Takt</numerusform>
            <numerusform>%n Takte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n beat(s)</source>
        <translation>
            <numerusform>%n Beat</numerusform>
            <numerusform>%n Beats</numerusform>
        </translation>
    </message>
    <message>
        <source>Move section</source>
        <translation>Abschnitt verschieben</translation>
    </message>
    <message>
        <source>Move the song</source>
        <translation>Stück verschieben</translation>
    </message>
    <message>
        <source>Trim the song</source>
        <translation>Stück kürzen</translation>
    </message>
    <message>
        <source>Move title</source>
        <translation>Titel verschieben</translation>
    </message>
</context>
<context>
    <name>kamuro::TimelinePane</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Listening to “%1”…</source>
        <translation>„%1“ wird analysiert…</translation>
    </message>
    <message>
        <source>&amp;Snap to beats, markers and cues</source>
        <translation>An Beats, Markern und Cues ein&amp;rasten</translation>
    </message>
    <message>
        <source>&amp;Follow the playhead</source>
        <translation>Dem Abspielkopf &amp;folgen</translation>
    </message>
    <message>
        <source>Cue &amp;list</source>
        <translation>Cue-&amp;Liste</translation>
    </message>
    <message>
        <source>Zoom the timeline &amp;out</source>
        <translation>Zeitleiste ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom the timeline &amp;in</source>
        <translation>Zeitleiste &amp;vergrößern</translation>
    </message>
    <message>
        <source>Fit the &amp;whole show on the timeline</source>
        <translation>Ganze &amp;Show in die Zeitleiste einpassen</translation>
    </message>
    <message>
        <source>Arrange the selected cues</source>
        <translation>Die ausgewählten Cues anordnen</translation>
    </message>
    <message>
        <source>Fold the tracks, or add a position</source>
        <translation>Spuren zusammenklappen oder eine Position hinzufügen</translation>
    </message>
    <message>
        <source>Fold the tracks when there are &amp;many</source>
        <translation>Spuren &amp;zusammenklappen, wenn es viele sind</translation>
    </message>
    <message>
        <source>A track for &amp;each position</source>
        <translation>Eine Spur je &amp;Position</translation>
    </message>
    <message>
        <source>Fold the tracks into &amp;groups</source>
        <translation>Spuren zu &amp;Gruppen zusammenklappen</translation>
    </message>
    <message>
        <source>Fold the tracks into o&amp;ne lane</source>
        <translation>Spuren zu &amp;einer zusammenklappen</translation>
    </message>
    <message>
        <source>&amp;Rename marker…</source>
        <translation>Marker &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Re&amp;move marker</source>
        <translation>Marker &amp;entfernen</translation>
    </message>
    <message>
        <source>Count &amp;bars and beats</source>
        <translation>&amp;Takte und Beats zählen</translation>
    </message>
    <message>
        <source>&amp;Go to a time or a bar…</source>
        <translation>Zu Zeit oder &amp;Takt gehen…</translation>
    </message>
    <message>
        <source>Large wa&amp;veform</source>
        <translation>Große Wellen&amp;form</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Add or remove a hit here</source>
        <translation>Hier Akzent setzen oder entfernen</translation>
    </message>
</context>
<context>
    <name>kamuro::TitleActions</name>
    <message>
        <source>Choose a logo…</source>
        <translation>Logo wählen…</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Logo entfernen</translation>
    </message>
    <message>
        <source>Add a title card</source>
        <translation>Titeltafel hinzufügen</translation>
    </message>
    <message>
        <source>Add a caption at the playhead</source>
        <translation>Einblendung am Abspielkopf hinzufügen</translation>
    </message>
    <message>
        <source>Add an end card</source>
        <translation>Schlusstafel hinzufügen</translation>
    </message>
    <message>
        <source>Add a logo in the corner…</source>
        <translation>Logo in der Ecke hinzufügen…</translation>
    </message>
    <message>
        <source>Change logo</source>
        <translation>Logo ändern</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Logo wählen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Reading the logo…</source>
        <translation>Logo wird gelesen…</translation>
    </message>
    <message>
        <source>The logo could not be read.</source>
        <translation>Das Logo konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Add title</source>
        <translation>Titel hinzufügen</translation>
    </message>
</context>
<context>
    <name>kamuro::Tr</name>
    <message>
        <source>Far left</source>
        <translation>Links außen</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Far right</source>
        <translation>Rechts außen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>dies ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>die Datei überschreitet die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>could not be saved (%1). The old file is unchanged.</source>
        <translation>konnte nicht gespeichert werden (%1). Die alte Datei ist unverändert.</translation>
    </message>
    <message>
        <source>could not be saved (%1).</source>
        <translation>konnte nicht gespeichert werden (%1).</translation>
    </message>
    <message>
        <source>could not be saved (%1). Any old frames are unchanged.</source>
        <translation>konnte nicht gespeichert werden (%1). Alte Einzelbilder sind unverändert.</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>ein Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a colour such as &quot;#ff2050&quot;</source>
        <translation>eine Farbe wie &quot;#ff2050&quot;</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>a comma stands before a closing bracket</source>
        <translation>vor einer schließenden Klammer steht ein Komma</translation>
    </message>
    <message>
        <source>the file ends too soon; it may have been cut short</source>
        <translation>die Datei endet zu früh; vielleicht wurde sie abgeschnitten</translation>
    </message>
    <message>
        <source>JSON cannot hold comments</source>
        <translation>JSON kann keine Kommentare enthalten</translation>
    </message>
    <message>
        <source>JSON needs straight double quotes</source>
        <translation>JSON braucht gerade doppelte Anführungszeichen</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>dies ist kein gültiges JSON (%1)</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>ein Objekt in { }</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>eine Liste in [ ]</translation>
    </message>
    <message>
        <source>there are %1 of these, past the limit of %2</source>
        <translation>davon gibt es %1, mehr als die Grenze von %2</translation>
    </message>
    <message>
        <source>%1: unknown key, ignored</source>
        <translation>%1: unbekannter Schlüssel, ignoriert</translation>
    </message>
    <message>
        <source>more unknown keys follow</source>
        <translation>weitere unbekannte Schlüssel folgen</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>erwartet: %1; gefunden: %2</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>line 1: this is not a Kamuro file, which starts with {</source>
        <translation>Zeile 1: dies ist keine Kamuro-Datei; eine solche beginnt mit {</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>the file is of version %1, from a newer Kamuro; this one reads up to version %2</source>
        <translation>die Datei hat Version %1 und stammt von einem neueren Kamuro; dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>a whole number from 1</source>
        <translation>eine ganze Zahl ab 1</translation>
    </message>
    <message>
        <source>it would be larger than the limit of %1 MB</source>
        <translation>die Datei würde die Grenze von %1 MB überschreiten</translation>
    </message>
    <message>
        <source>this is not a Kamuro file, whose &quot;format&quot; is &quot;%1&quot; or &quot;%2&quot;</source>
        <translation>dies ist keine Kamuro-Datei; deren &quot;format&quot; ist &quot;%1&quot; oder &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the file holds no presets</source>
        <translation>die Datei enthält keine Presets</translation>
    </message>
    <message>
        <source>neither this show nor Kamuro has a preset named “%1”</source>
        <translation>weder diese Show noch Kamuro hat ein Preset namens „%1“</translation>
    </message>
    <message>
        <source>this show has no position named “%1”</source>
        <translation>diese Show hat keine Position namens „%1“</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>s</translation>
    </message>
    <message>
        <source>%1 is outside the limits of %2 to %3</source>
        <translation>%1 liegt außerhalb der Grenzen von %2 bis %3</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 characters</source>
        <translation>der Text überschreitet die Grenze von %1 Zeichen</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <translation>ein Preset braucht einen Namen</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Too many stars at once</source>
        <translation>Zu viele Sterne zugleich</translation>
    </message>
    <message>
        <source>A countdown takes 10 seconds. Put the playhead where it should end, at 0:10 or later.</source>
        <translation>Ein Countdown dauert 10 Sekunden. Setzen Sie den Abspielkopf dorthin, wo er enden soll, auf 0:10 oder später.</translation>
    </message>
    <message>
        <source>a list such as %1</source>
        <translation>eine Liste wie %1</translation>
    </message>
    <message>
        <source>a number for each letter, such as {&quot;a&quot;: 2}</source>
        <translation>eine Zahl für jeden Buchstaben, etwa {&quot;a&quot;: 2}</translation>
    </message>
    <message>
        <source>the picture is %1×%2 pixels, past the limit of %3 million</source>
        <translation>das Bild hat %1×%2 Pixel, mehr als die Grenze von %3 Millionen</translation>
    </message>
    <message>
        <source>the SVG links to another file; embed that in it, or remove the link</source>
        <translation>das SVG verweist auf eine andere Datei; betten Sie diese ein oder entfernen Sie den Verweis</translation>
    </message>
    <message>
        <source>line %1: the SVG is damaged (%2)</source>
        <translation>Zeile %1: das SVG ist beschädigt (%2)</translation>
    </message>
    <message>
        <source>nothing in the picture stands out from its background</source>
        <translation>nichts im Bild hebt sich vom Hintergrund ab</translation>
    </message>
    <message>
        <source>there are more points than the limit of %1</source>
        <translation>es gibt mehr Punkte als die Grenze von %1</translation>
    </message>
    <message>
        <source>at character %1: %2</source>
        <translation>bei Zeichen %1: %2</translation>
    </message>
    <message>
        <source>the range must end after it begins</source>
        <translation>der Bereich muss nach seinem Anfang enden</translation>
    </message>
    <message>
        <source>the formula has no finite point in its range</source>
        <translation>die Formel hat in ihrem Bereich keinen endlichen Punkt</translation>
    </message>
    <message>
        <source>the formula gives a single point, not a shape</source>
        <translation>die Formel ergibt einen einzelnen Punkt, keine Form</translation>
    </message>
    <message>
        <source>this must be a number, such as 6.5 or 2π</source>
        <translation>dies muss eine Zahl sein, etwa 6.5 oder 2π</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Cardioid</source>
        <translation>Kardioide</translation>
    </message>
    <message>
        <source>Limaçon</source>
        <translation>Pascalsche Schnecke</translation>
    </message>
    <message>
        <source>Lemniscate</source>
        <translation>Lemniskate</translation>
    </message>
    <message>
        <source>Woven rose</source>
        <translation>Geflochtene Rose</translation>
    </message>
    <message>
        <source>Nautilus</source>
        <translation>Nautilus</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Zahnrad</translation>
    </message>
    <message>
        <source>Shamrock</source>
        <translation>Kleeblatt</translation>
    </message>
    <message>
        <source>Astroid</source>
        <translation>Astroide</translation>
    </message>
    <message>
        <source>Lissajous figure</source>
        <translation>Lissajous-Figur</translation>
    </message>
    <message>
        <source>Spirograph</source>
        <translation>Spirograph</translation>
    </message>
    <message>
        <source>Trefoil knot</source>
        <translation>Kleeblattknoten</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>the formula is empty</source>
        <translation>die Formel ist leer</translation>
    </message>
    <message>
        <source>something is missing at the end</source>
        <translation>am Ende fehlt etwas</translation>
    </message>
    <message>
        <source>something is missing before this bracket</source>
        <translation>vor dieser Klammer fehlt etwas</translation>
    </message>
    <message>
        <source>this bracket was never opened</source>
        <translation>diese Klammer wurde nie geöffnet</translation>
    </message>
    <message>
        <source>“%1” does not belong here</source>
        <translation>„%1“ gehört nicht hierher</translation>
    </message>
    <message>
        <source>a sign is missing between two numbers</source>
        <translation>zwischen zwei Zahlen fehlt ein Rechenzeichen</translation>
    </message>
    <message>
        <source>there is no function or name “%1”</source>
        <translation>es gibt keine Funktion und keinen Namen „%1“</translation>
    </message>
    <message>
        <source>“%1” is a result here; the variable is θ or t</source>
        <translation>„%1“ ist hier ein Ergebnis; die Variable ist θ oder t</translation>
    </message>
    <message>
        <source>a function to the power −1 can mean two things; write asin(…) or 1/sin(…)</source>
        <translation>eine Funktion hoch −1 kann zweierlei bedeuten; schreiben Sie asin(…) oder 1/sin(…)</translation>
    </message>
    <message>
        <source>“%1” takes two values in brackets</source>
        <translation>„%1“ erwartet zwei Werte in Klammern</translation>
    </message>
    <message>
        <source>a comma and a second value are missing</source>
        <translation>ein Komma und ein zweiter Wert fehlen</translation>
    </message>
    <message>
        <source>this “%1” is never closed</source>
        <translation>dieses „%1“ wird nie geschlossen</translation>
    </message>
    <message>
        <source>no font on this machine has an outline for “%1” (U+%2)</source>
        <translation>keine Schrift auf diesem Rechner hat einen Umriss für „%1“ (U+%2)</translation>
    </message>
    <message>
        <source>the text is empty</source>
        <translation>der Text ist leer</translation>
    </message>
    <message>
        <source>with its copies, the drawing has more points than the limit of %1</source>
        <translation>mit ihren Kopien hat die Zeichnung mehr Punkte als die Grenze von %1</translation>
    </message>
    <message>
        <source>the drawing is empty; it needs a stroke</source>
        <translation>die Zeichnung ist leer; sie braucht einen Strich</translation>
    </message>
    <message>
        <source>the picture has no outline</source>
        <translation>das Bild hat keinen Umriss</translation>
    </message>
    <message>
        <source>there are more layers than the limit of %1</source>
        <translation>es gibt mehr Ebenen als die Grenze von %1</translation>
    </message>
    <message>
        <source>child layers go deeper than the limit of %1</source>
        <translation>Unterebenen sind tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>layer %1: %2</source>
        <translation>Ebene %1: %2</translation>
    </message>
    <message>
        <source>there are no layers</source>
        <translation>es gibt keine Ebenen</translation>
    </message>
    <message>
        <source>the cake has no shots</source>
        <translation>die Batterie hat keine Schüsse</translation>
    </message>
    <message>
        <source>there are %1 stars, past the limit of %2 in one preset</source>
        <translation>es gibt %1 Sterne, mehr als die Grenze von %2 in einem Preset</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>Strontium red</source>
        <translation>Strontiumrot</translation>
    </message>
    <message>
        <source>Sodium yellow</source>
        <translation>Natriumgelb</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Barium lime</source>
        <translation>Barium-Limette</translation>
    </message>
    <message>
        <source>Barium green</source>
        <translation>Bariumgrün</translation>
    </message>
    <message>
        <source>Copper blue</source>
        <translation>Kupferblau</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>A design and preview tool for fireworks. It fires nothing and gives no safety distances.

The German, Japanese and Chinese texts are model-translated.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Ein Entwurfs- und Vorschauwerkzeug für Feuerwerk. Es zündet nichts und nennt keine Sicherheitsabstände.

Die deutschen, japanischen und chinesischen Texte wurden von einem KI-Modell übersetzt.

Freie Software unter der GNU General Public License, Version 3 oder später.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Kamuro</source>
        <translation>Über &amp;Kamuro</translation>
    </message>
    <message>
        <source>There are no beats here. Add music, or tap its tempo.</source>
        <translation>Hier gibt es keine Beats. Fügen Sie Musik hinzu oder tippen Sie ihr Tempo.</translation>
    </message>
    <message>
        <source>There are no presets to compose with.</source>
        <translation>Es gibt keine Presets zum Choreografieren.</translation>
    </message>
    <message>
        <source>The music has too few beats to compose to. It needs two bars at least.</source>
        <translation>Die Musik hat zu wenige Beats zum Choreografieren. Nötig sind mindestens zwei Takte.</translation>
    </message>
    <message>
        <source>A position needs a name.</source>
        <translation>Eine Position braucht einen Namen.</translation>
    </message>
    <message>
        <source>the show has no presets</source>
        <translation>die Show hat keine Presets</translation>
    </message>
    <message>
        <source>this is there already; choose a new name for the folder</source>
        <translation>dies existiert bereits; wählen Sie einen neuen Namen für den Ordner</translation>
    </message>
    <message>
        <source>very %1</source>
        <translation>sehr %1</translation>
    </message>
    <message>
        <source>slightly %1</source>
        <translation>leicht %1</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>Schweif</translation>
    </message>
    <message>
        <source>pistil</source>
        <translation>Pistill</translation>
    </message>
    <message>
        <source>changing to %1</source>
        <translation>wechselnd zu %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message numerus="yes">
        <source>A %1 mm cake (%2) of %n shot(s) in %3 s</source>
        <translation>
            <numerusform>Eine %1-mm-Batterie (%2) mit %n Schuss in %3 s</numerusform>
            <numerusform>Eine %1-mm-Batterie (%2) mit %n Schuss in %3 s</numerusform>
        </translation>
    </message>
    <message>
        <source>A %1 mm shell that breaks at %2 m</source>
        <translation>Eine %1-mm-Bombe, die in %2 m Höhe zerlegt</translation>
    </message>
    <message>
        <source>A %1 mm effect that lasts %2 s</source>
        <translation>Ein %1-mm-Effekt von %2 s Dauer</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>; then </source>
        <translation>; dann </translation>
    </message>
    <message>
        <source>; and </source>
        <translation>; und </translation>
    </message>
    <message>
        <source>a stand-in, as no effect or colour is named</source>
        <translation>ein Platzhalter, da weder Effekt noch Farbe genannt ist</translation>
    </message>
    <message>
        <source>“%1” is taken for “%2”.</source>
        <translation>„%1“ wird als „%2“ gelesen.</translation>
    </message>
    <message>
        <source>The sheet would be %1×%2, past the limit of %3 pixels a side.</source>
        <translation>Das Spritesheet wäre %1×%2 groß, mehr als die Grenze von %3 Pixeln pro Seite.</translation>
    </message>
    <message>
        <source>There are %1 frames, and the sheet has only %2 cells.</source>
        <translation>Es gibt %1 Einzelbilder, das Spritesheet hat aber nur %2 Zellen.</translation>
    </message>
    <message>
        <source>%1×%2 is past the limit of %3×%4 for a frame.</source>
        <translation>%1×%2 überschreitet die Grenze von %3×%4 für ein Einzelbild.</translation>
    </message>
    <message>
        <source>a list of seconds</source>
        <translation>eine Liste von Sekunden</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>Burst time</source>
        <translation>Effektzeit</translation>
    </message>
    <message>
        <source>Ignition</source>
        <translation>Zündung</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Effect, if none</source>
        <translation>Effekt, ersatzweise</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Calibre</source>
        <translation>Kaliber</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Fuse delay</source>
        <translation>Zündverzug</translation>
    </message>
    <message>
        <source>Prefire</source>
        <translation>Vorlaufzeit</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Stückzahl</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Seitlich</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Original text</source>
        <translation>Originaltext</translation>
    </message>
    <message>
        <source>there are more rows than the limit of %1 cues</source>
        <translation>es gibt mehr Zeilen als die Grenze von %1 Cues</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>this is not Unicode text; save the sheet as “CSV UTF-8”</source>
        <translation>dies ist kein Unicode-Text; speichern Sie die Tabelle als „CSV UTF-8“</translation>
    </message>
    <message>
        <source>line %1: a quote is never closed, so the row is left out</source>
        <translation>Zeile %1: ein Anführungszeichen wird nie geschlossen, daher wird die Zeile ausgelassen</translation>
    </message>
    <message>
        <source>line %1: the row has more cells than the header, so it is left out; put quotes around a cell that holds “%2”</source>
        <translation>Zeile %1: die Zeile hat mehr Zellen als die Kopfzeile und wird ausgelassen; setzen Sie Zellen, die „%2“ enthalten, in Anführungszeichen</translation>
    </message>
    <message>
        <source>The preset “%1”.</source>
        <translation>Das Preset „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>line %1: there is no description, so a stand-in is fired (%n cue(s))</source>
        <translation>
            <numerusform>Zeile %1: die Beschreibung fehlt, daher wird ein Platzhalter geschossen (%n Cue)</numerusform>
            <numerusform>Zeile %1: die Beschreibung fehlt, daher wird ein Platzhalter geschossen (%n Cues)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1: “%2” names no effect, so a stand-in is fired (%n cue(s))</source>
        <translation>
            <numerusform>Zeile %1: „%2“ nennt keinen Effekt, daher wird ein Platzhalter geschossen (%n Cue)</numerusform>
            <numerusform>Zeile %1: „%2“ nennt keinen Effekt, daher wird ein Platzhalter geschossen (%n Cues)</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: these words were not understood: %2</source>
        <translation>Zeile %1: diese Wörter wurden nicht verstanden: %2</translation>
    </message>
    <message>
        <source>the row is a total, so it is left out</source>
        <translation>die Zeile ist eine Summe und wird ausgelassen</translation>
    </message>
    <message>
        <source>the row comes after END, so it is left out</source>
        <translation>die Zeile steht nach END und wird ausgelassen</translation>
    </message>
    <message>
        <source>an alternate is fired by hand, so it is not on the timeline</source>
        <translation>ein Alternativ-Cue wird von Hand gezündet und steht daher nicht in der Zeitleiste</translation>
    </message>
    <message>
        <source>there are more cues than the limit of %1, or more steps than that of %2</source>
        <translation>es gibt mehr Cues als die Grenze von %1 oder mehr Schritte als die von %2</translation>
    </message>
    <message>
        <source>the sheet has no cues</source>
        <translation>der Zündplan hat keine Cues</translation>
    </message>
    <message>
        <source>no row could be read; %1</source>
        <translation>keine Zeile konnte gelesen werden; %1</translation>
    </message>
    <message>
        <source>the sheet has no coordinates, so the places of the positions are guesses</source>
        <translation>der Zündplan hat keine Koordinaten, daher sind die Orte der Positionen geschätzt</translation>
    </message>
    <message>
        <source>identical cues that fire together are fanned out; their angles are guesses</source>
        <translation>gleiche Cues, die zugleich schießen, werden aufgefächert; ihre Winkel sind geschätzt</translation>
    </message>
    <message>
        <source>%1: %2, so it is not used</source>
        <translation>%1: %2, daher wird der Wert nicht verwendet</translation>
    </message>
    <message>
        <source>“%1” cannot be read</source>
        <translation>„%1“ ist nicht lesbar</translation>
    </message>
    <message>
        <source>the row has no time, so it is left out</source>
        <translation>die Zeile hat keine Zeit und wird ausgelassen</translation>
    </message>
    <message>
        <source>the cue is later than the limit of %1 hours, so it is left out</source>
        <translation>der Cue liegt nach der Grenze von %1 Stunden und wird ausgelassen</translation>
    </message>
    <message>
        <source>no column holds the time; a cue sheet needs a header row with “Time” and “Effect”</source>
        <translation>keine Spalte enthält die Zeit; ein Zündplan braucht eine Kopfzeile mit „Time“ und „Effect“</translation>
    </message>
    <message>
        <source>no column holds the effect; a cue sheet needs a header row with “Time” and “Effect”</source>
        <translation>keine Spalte enthält den Effekt; ein Zündplan braucht eine Kopfzeile mit „Time“ und „Effect“</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s), %1 long. A preview: it gives no safety distances. ≈ marks a guess.</source>
        <translation>
            <numerusform>%n Cue, Dauer %1. Eine Vorschau: Sie nennt keine Sicherheitsabstände. ≈ markiert Schätzungen.</numerusform>
            <numerusform>%n Cues, Dauer %1. Eine Vorschau: Sie nennt keine Sicherheitsabstände. ≈ markiert Schätzungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Site plan</source>
        <translation>Lageplan</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Cues</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>each time must be later than the one before</source>
        <translation>jede Zeit muss später sein als die vorige</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>%1: %2. The plain sky stands in for the photo.</source>
        <translation>%1: %2. Statt des Fotos wird nur der Himmel gezeigt.</translation>
    </message>
    <message>
        <source>%1: %2. The photo has no foreground.</source>
        <translation>%1: %2. Das Foto hat keinen Vordergrund.</translation>
    </message>
    <message>
        <source>Kamuro needs the program ffmpeg for music and video, and could not start it. Install ffmpeg and try again.</source>
        <translation>Kamuro braucht für Musik und Video das Programm ffmpeg und konnte es nicht starten. Installieren Sie ffmpeg und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>ffmpeg was stopped</source>
        <translation>ffmpeg wurde gestoppt</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>dies ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>the file has no sound track</source>
        <translation>die Datei hat keine Tonspur</translation>
    </message>
    <message>
        <source>this is not a sound or video file, or it is damaged</source>
        <translation>dies ist keine Audio- oder Videodatei, oder sie ist beschädigt</translation>
    </message>
    <message>
        <source>the file is damaged after %1 s (%2)</source>
        <translation>die Datei ist nach %1 s beschädigt (%2)</translation>
    </message>
    <message>
        <source>the file holds only silence</source>
        <translation>die Datei enthält nur Stille</translation>
    </message>
    <message>
        <source>there is no room for the decoded music (%1)</source>
        <translation>für die dekodierte Musik ist kein Platz (%1)</translation>
    </message>
    <message>
        <source>the music is longer than the limit of %1 hours</source>
        <translation>die Musik überschreitet die Grenze von %1 Stunden</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>No sound device was found.</source>
        <translation>Es wurde kein Audiogerät gefunden.</translation>
    </message>
    <message>
        <source>Test bang</source>
        <translation>Testknall</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>During the show, Space pauses, the arrows seek, M mutes, B fades to black and Esc ends it.</source>
        <translation>Während der Show pausiert die Leertaste, die Pfeiltasten spulen, M schaltet stumm, B blendet ab und Esc beendet sie.</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>Dieser Bildschirm</translation>
    </message>
    <message>
        <source>The usual device</source>
        <translation>Standardgerät</translation>
    </message>
    <message>
        <source>The start of the show</source>
        <translation>Der Beginn der Show</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>So that</source>
        <translation>Moment</translation>
    </message>
    <message>
        <source>falls at</source>
        <translation>fällt auf</translation>
    </message>
    <message>
        <source>The show joins in at once, part of the way through.</source>
        <translation>Die Show steigt sofort mittendrin ein.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Compose a first draft, or play and tap cues in with the keys 1 to 9</source>
        <translation>Einen ersten Entwurf choreografieren oder abspielen und Cues mit den Tasten 1 bis 9 eintippen</translation>
    </message>
    <message>
        <source>Drop in a song, or drag a preset here to add a cue</source>
        <translation>Ein Lied hier ablegen oder ein Preset hierher ziehen, um einen Cue hinzuzufügen</translation>
    </message>
    <message>
        <source>Drag to move the playhead. Shift+drag marks a range</source>
        <translation>Ziehen bewegt den Abspielkopf. Umschalt+Ziehen markiert einen Bereich</translation>
    </message>
    <message>
        <source>The end of the show. Drag it; double-click to let it follow the cues and the music</source>
        <translation>Das Ende der Show. Ziehen verschiebt es; nach Doppelklick folgt es den Cues und der Musik</translation>
    </message>
    <message>
        <source>The preset “%1” in each of the cake’s %2 tubes.</source>
        <translation>Das Preset „%1“ in jedem der %2 Rohre der Batterie.</translation>
    </message>
    <message>
        <source>A cake has at most %1 different shots, so the others are left out.</source>
        <translation>Eine Batterie hat höchstens %1 verschiedene Schüsse, daher entfallen die übrigen.</translation>
    </message>
    <message>
        <source>The shells of a cake have one height and one lift time, so the first that are stated are used.</source>
        <translation>Die Bomben einer Batterie haben dieselbe Effekthöhe und Steigzeit, daher gelten die zuerst genannten.</translation>
    </message>
    <message>
        <source>The rows add up to %1, which is taken for the number of shots in place of %2.</source>
        <translation>Die Reihen ergeben %1; das gilt als Schusszahl statt %2.</translation>
    </message>
    <message>
        <source>The shots do not fit a length of %1 s, and take %2 s.</source>
        <translation>Die Schüsse passen nicht zu einer Dauer von %1 s und brauchen %2 s.</translation>
    </message>
    <message>
        <source>“%1” is taken for a size or a packing, and is not used.</source>
        <translation>„%1“ wird als Maß oder Verpackungsangabe gelesen und nicht verwendet.</translation>
    </message>
    <message>
        <source>“%1” is taken for the number of shots, not for seconds.</source>
        <translation>„%1“ wird als Schusszahl gelesen, nicht als Sekunden.</translation>
    </message>
    <message>
        <source>“%1” is taken for seconds, not for the number of shots.</source>
        <translation>„%1“ wird als Sekunden gelesen, nicht als Schusszahl.</translation>
    </message>
    <message>
        <source>“%1” is taken for a length, not for the calibre.</source>
        <translation>„%1“ wird als Länge gelesen, nicht als Kaliber.</translation>
    </message>
    <message>
        <source>“%1” is taken for the number of shots.</source>
        <translation>„%1“ wird als Schusszahl gelesen.</translation>
    </message>
    <message>
        <source>“%1” is taken to give a calibre of %2 mm.</source>
        <translation>Aus „%1“ wird ein Kaliber von %2 mm gelesen.</translation>
    </message>
    <message>
        <source>“%1” is taken for the number of shots and their calibre.</source>
        <translation>„%1“ wird als Schusszahl und Kaliber gelesen.</translation>
    </message>
    <message>
        <source>There are several counts of shots, and the whole is taken to have %1.</source>
        <translation>Es sind mehrere Schusszahlen genannt; insgesamt werden %1 angenommen.</translation>
    </message>
    <message>
        <source>“%1” is drawn as “%2”, the nearest that Kamuro has.</source>
        <translation>„%1“ wird als „%2“ gezeichnet, was dem in Kamuro am nächsten kommt.</translation>
    </message>
    <message>
        <source>A %1 mm chain of %2 in %3 s</source>
        <translation>Eine %1-mm-Kette mit %2 Schuss in %3 s</translation>
    </message>
    <message>
        <source>its links lead in a circle</source>
        <translation>die Verknüpfungen führen im Kreis</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>das ist ein Ordner</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>das ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>it would replace “%1”, which the show is made from; choose another name</source>
        <translation>das würde „%1“ ersetzen, woraus die Show besteht; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>frames of an earlier sequence would stay in this one: %1; remove them, or choose another name</source>
        <translation>Bilder einer früheren Sequenz blieben in dieser: %1; entfernen Sie sie oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>its JSON would replace “%1”, which is not that of a sprite sheet; choose another name</source>
        <translation>das JSON würde „%1“ ersetzen, das zu keinem Spritesheet gehört; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>there is no folder %1</source>
        <translation>es gibt keinen Ordner %1</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>der Speicher reicht für das Bild nicht aus</translation>
    </message>
    <message>
        <source>line %1: this is not Unicode text (not UTF-8); save it as UTF-8, or for a spreadsheet, paste its cells as a cue sheet or save it as “CSV UTF-8”</source>
        <translation>Zeile %1: dies ist kein Unicode-Text (kein UTF-8); speichern Sie ihn als UTF-8, oder fügen Sie bei einer Tabelle die Zellen als Zündplan ein oder speichern Sie sie als „CSV UTF-8“</translation>
    </message>
    <message>
        <source>the heading “%1” names no unit that is known, so it is read as if it had none</source>
        <translation>die Überschrift „%1“ nennt keine bekannte Einheit und wird gelesen, als hätte sie keine</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Endzeit</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>“%1” names no effect, so “%2” is fired</source>
        <translation>„%1“ nennt keinen Effekt, daher wird „%2“ gezündet</translation>
    </message>
    <message>
        <source>each of the %1 devices is taken for a whole chain, which is a guess</source>
        <translation>jedes der %1 Stücke gilt als ganze Kette; das ist geschätzt</translation>
    </message>
    <message>
        <source>“%1” is a preset, so it keeps its own colours</source>
        <translation>„%1“ ist ein Preset und behält seine eigenen Farben</translation>
    </message>
    <message>
        <source>“%1” is in bars and beats; set the ruler to seconds, and export the markers again</source>
        <translation>„%1“ ist in Takten und Beats angegeben; stellen Sie das Lineal auf Sekunden und exportieren Sie die Marker erneut</translation>
    </message>
    <message>
        <source>the angles (%1) are not as many as the devices (%2), so they are used in turn</source>
        <translation>die Zahl der Winkel (%1) entspricht nicht der Stückzahl (%2), daher werden sie reihum verwendet</translation>
    </message>
    <message>
        <source>the ignition is later than the burst, so it is not used</source>
        <translation>die Zündung liegt nach dem Effekt und wird nicht verwendet</translation>
    </message>
    <message>
        <source>the row is above the header, so it is left out</source>
        <translation>die Zeile steht über der Kopfzeile und wird ausgelassen</translation>
    </message>
    <message>
        <source>The sheet’s count of %1 shots is not used, as the effect has %2.</source>
        <translation>Die %1 Schüsse des Zündplans werden nicht verwendet, da der Effekt %2 hat.</translation>
    </message>
    <message>
        <source>It lasts the sheet’s %1 s, not the description’s %2 s.</source>
        <translation>Es dauert die %1 s des Zündplans, nicht die %2 s der Beschreibung.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>the sheet has firing addresses, so “%1” is taken for the ignition; if it is the burst, change it in the review, or head it “Burst time”</source>
        <translation>der Zündplan hat Zündadressen, daher gilt „%1“ als Zündung; ist es die Effektzeit, ändern Sie das in der Prüfung oder nennen Sie die Spalte „Burst time“</translation>
    </message>
    <message>
        <source>these columns are not used: %1</source>
        <translation>diese Spalten werden nicht verwendet: %1</translation>
    </message>
    <message>
        <source>the row drives a DMX lamp, so it is not fired</source>
        <translation>die Zeile steuert eine DMX-Leuchte und wird nicht gezündet</translation>
    </message>
    <message>
        <source>the row has no channel and no cue, so it is not fired</source>
        <translation>die Zeile hat weder Kanal noch Cue und wird nicht gezündet</translation>
    </message>
    <message>
        <source>“%1” is started by hand, so it is put after the script before it</source>
        <translation>„%1“ wird von Hand gestartet und folgt daher auf das vorige Skript</translation>
    </message>
    <message>
        <source>“%1” is a stretch of time, so it becomes a marker and is not fired</source>
        <translation>„%1“ ist ein Zeitabschnitt, wird daher zum Marker und nicht gezündet</translation>
    </message>
    <message>
        <source>the heights of effects that have no lift are not used</source>
        <translation>die Höhen von Effekten ohne Aufstieg werden nicht verwendet</translation>
    </message>
    <message>
        <source>the heights are read as metres, but look like feet; if they are, put “(ft)” in the heading</source>
        <translation>die Höhen werden als Meter gelesen, sehen aber nach Fuß aus; schreiben Sie in dem Fall „(ft)“ in die Überschrift</translation>
    </message>
    <message>
        <source>“%1” has other coordinates than before, and stays at the first</source>
        <translation>„%1“ hat andere Koordinaten als zuvor und bleibt bei den ersten</translation>
    </message>
    <message>
        <source>the time “%1” is read as %2 s into the show, which is a guess; choose another reading in the review, or with %3</source>
        <translation>die Zeit „%1“ wird als %2 s ab Beginn der Show gelesen; das ist geschätzt. Wählen Sie eine andere Lesart in der Prüfung oder mit %3</translation>
    </message>
    <message>
        <source>“%1” names no unit, so it is taken to have that of the times; to change that, put a unit in the heading</source>
        <translation>„%1“ nennt keine Einheit, daher gilt die der Zeiten; um das zu ändern, schreiben Sie eine Einheit in die Überschrift</translation>
    </message>
    <message>
        <source>“%1” names no unit, so it is taken to be in seconds; to change that, put a unit in the heading</source>
        <translation>„%1“ nennt keine Einheit, daher gelten Sekunden; um das zu ändern, schreiben Sie eine Einheit in die Überschrift</translation>
    </message>
    <message>
        <source>“%1” is read as %2, with a mark for its thousands</source>
        <translation>„%1“ wird als %2 gelesen, mit Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>the sheet gives no frame rate, so %1 frames a second is a guess; choose another in the review, or with --frame-rate</source>
        <translation>der Zündplan nennt keine Bildrate, daher sind %1 Bilder pro Sekunde geschätzt; wählen Sie eine andere in der Prüfung oder mit --frame-rate</translation>
    </message>
    <message>
        <source>the times of day are counted from midnight, which is a guess; choose another reading in the review, or with --times clock</source>
        <translation>die Uhrzeiten werden ab Mitternacht gezählt; das ist geschätzt. Wählen Sie eine andere Lesart in der Prüfung oder mit --times clock</translation>
    </message>
    <message>
        <source>the times are read as times of day, and the show opens at %1; choose another reading in the review, or with --times</source>
        <translation>die Zeiten werden als Uhrzeiten gelesen, und die Show beginnt um %1; wählen Sie eine andere Lesart in der Prüfung oder mit --times</translation>
    </message>
    <message>
        <source>the show is taken to open at the timecode %1; choose another reading in the review, or with --times</source>
        <translation>als Beginn der Show gilt der Timecode %1; wählen Sie eine andere Lesart in der Prüfung oder mit --times</translation>
    </message>
    <message>
        <source>It keeps its own burn, not the sheet’s %1 s.</source>
        <translation>Es behält seine eigene Brenndauer statt der %1 s des Zündplans.</translation>
    </message>
    <message>
        <source>Its length is shorter than its lift, so all its shots leave at once.</source>
        <translation>Die Dauer ist kürzer als die Steigzeit, daher starten alle Schüsse zugleich.</translation>
    </message>
    <message>
        <source>the times, such as “%1”, look like fractions of a day; give the column a time format in the spreadsheet, and save it again</source>
        <translation>die Zeiten, etwa „%1“, sehen wie Bruchteile eines Tages aus; geben Sie der Spalte in der Tabelle ein Zeitformat und speichern Sie erneut</translation>
    </message>
    <message>
        <source>the times, such as “%1”, look like milliseconds, but may be seconds or frames; choose in the review, or with --times milliseconds, --times seconds or --times frames</source>
        <translation>die Zeiten, etwa „%1“, sehen wie Millisekunden aus, können aber Sekunden oder Bilder sein; wählen Sie in der Prüfung oder mit --times milliseconds, --times seconds oder --times frames</translation>
    </message>
    <message>
        <source>the times, such as “%1”, look like times of day, but may be minutes and seconds; choose in the review, or with --times clock or --times seconds</source>
        <translation>die Zeiten, etwa „%1“, sehen wie Uhrzeiten aus, können aber Minuten und Sekunden sein; wählen Sie in der Prüfung oder mit --times clock oder --times seconds</translation>
    </message>
    <message>
        <source>the times, such as “%1”, do not fit in a show as hours, minutes and seconds, and may be times of day or end in frames; choose in the review, or with --times clock, --times frames or --times seconds</source>
        <translation>die Zeiten, etwa „%1“, passen als Stunden, Minuten und Sekunden in keine Show und können Uhrzeiten sein oder auf Bilder enden; wählen Sie in der Prüfung oder mit --times clock, --times frames oder --times seconds</translation>
    </message>
    <message>
        <source>this ffmpeg has no encoder %1; these formats work: %2</source>
        <translation>dieses ffmpeg hat keinen Encoder %1; diese Formate funktionieren: %2</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Type one of those.</source>
        <translation>„%1“ könnte %2 oder %3 bedeuten. Geben Sie eines davon ein.</translation>
    </message>
    <message>
        <source>“%1” is not a time, such as 83.5, 1:23.5 or +2.</source>
        <translation>„%1“ ist keine Zeit wie 83,5 oder 1:23,5 oder +2.</translation>
    </message>
    <message>
        <source>“%1” is not a number, or a sum such as 120-15.</source>
        <translation>„%1“ ist weder eine Zahl noch eine Rechnung wie 120-15.</translation>
    </message>
    <message>
        <source>A show cannot have more cues than the limit of %1.</source>
        <translation>Eine Show kann höchstens %1 Cues haben.</translation>
    </message>
    <message>
        <source>A show cannot have more markers than the limit of %1.</source>
        <translation>Eine Show kann höchstens %1 Marker haben.</translation>
    </message>
    <message>
        <source>A show cannot have more positions than the limit of %1.</source>
        <translation>Eine Show kann höchstens %1 Positionen haben.</translation>
    </message>
    <message>
        <source>A show cannot have more presets than the limit of %1.</source>
        <translation>Eine Show kann nicht mehr Presets haben als die Grenze von %1.</translation>
    </message>
    <message>
        <source>Together, the presets have more layers than the limit of %1.</source>
        <translation>Zusammen haben die Presets mehr Ebenen als die Grenze von %1.</translation>
    </message>
    <message>
        <source>Together, the shapes have more points than the limit of %1.</source>
        <translation>Zusammen haben die Formen mehr Punkte als die Grenze von %1.</translation>
    </message>
    <message>
        <source>Together, the cakes have more shots than the limit of %1.</source>
        <translation>Zusammen haben die Batterien mehr Schüsse als die Grenze von %1.</translation>
    </message>
    <message>
        <source>“%1” is damaged: %2 s of it could not be read, and what follows comes that much early.</source>
        <translation>„%1“ ist beschädigt: %2 s davon ließen sich nicht lesen, und was folgt, kommt um so viel zu früh.</translation>
    </message>
    <message>
        <source>“%1” names other colours than its row does, so “%2” is fired</source>
        <translation>„%1“ nennt andere Farben als seine Zeile, daher wird „%2“ gezündet</translation>
    </message>
    <message>
        <source>“%1” is taken for the name of one position; to fire from several, give each a row</source>
        <translation>„%1“ gilt als Name einer einzigen Position; für mehrere braucht jede eine eigene Zeile</translation>
    </message>
    <message>
        <source>the time “%1” is written unlike the others, and is read as %2 s into the show; if that is wrong, write all times in one form</source>
        <translation>die Zeit „%1“ ist anders geschrieben als die übrigen und wird als %2 s nach Beginn der Show gelesen; falls das nicht stimmt, alle Zeiten in einer Form schreiben</translation>
    </message>
    <message>
        <source>The tubes of each row are taken to fire together, in a narrow fan.</source>
        <translation>Es wird angenommen, dass die Rohre jeder Reihe gleichzeitig in einem schmalen Fächer zünden.</translation>
    </message>
    <message>
        <source>“%1” is taken for %2 s.</source>
        <translation>„%1“ gilt als %2 s.</translation>
    </message>
    <message>
        <source>%1 cannot hold soft transparency. These can: %2</source>
        <translation>%1 kann keine weiche Transparenz speichern. Diese können es: %2</translation>
    </message>
    <message>
        <source>A %1 cannot play more than %2 frames a second.</source>
        <translation>Ein %1 kann höchstens %2 Bilder pro Sekunde abspielen.</translation>
    </message>
    <message>
        <source>%1 needs even sizes, so the picture is padded to %2×%3.</source>
        <translation>%1 braucht gerade Maße, daher wird das Bild auf %2×%3 aufgefüllt.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>%1 (Space)</source>
        <translation>%1 (Leertaste)</translation>
    </message>
    <message>
        <source>Save photograph</source>
        <translation>Foto speichern</translation>
    </message>
    <message>
        <source>A few seconds draw whole bursts as lines. The exposure is automatic.</source>
        <translation>Einige Sekunden zeichnen ganze Effekte als Linien. Die Belichtung ist automatisch.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Vorneigung</translation>
    </message>
    <message>
        <source>Height of the position</source>
        <translation>Höhe der Position</translation>
    </message>
    <message>
        <source>a position is under the ground or too high, so it is put at the nearest height that can be</source>
        <translation>eine Position liegt unter dem Boden oder zu hoch und wird auf die nächste mögliche Höhe gesetzt</translation>
    </message>
    <message>
        <source>%1 forward</source>
        <translation>%1 nach vorn</translation>
    </message>
    <message>
        <source>%1 back</source>
        <translation>%1 nach hinten</translation>
    </message>
    <message>
        <source>three numbers in [ ]</source>
        <translation>drei Zahlen in [ ]</translation>
    </message>
    <message>
        <source>this show has no structure named “%1”</source>
        <translation>diese Show hat kein Bauwerk namens „%1“</translation>
    </message>
    <message>
        <source>there are two keys at %1 s</source>
        <translation>bei %1 s gibt es zwei Keyframes</translation>
    </message>
    <message>
        <source>the eye is under the ground</source>
        <translation>der Standort liegt unter dem Boden</translation>
    </message>
    <message>
        <source>the eye is on its target</source>
        <translation>der Standort liegt auf seinem Ziel</translation>
    </message>
    <message>
        <source>The painted foreground is damaged, so the photo has none.</source>
        <translation>Der gemalte Vordergrund ist beschädigt, daher hat das Foto keinen.</translation>
    </message>
    <message>
        <source>A show cannot have more camera keys than the limit of %1.</source>
        <translation>Eine Show kann nicht mehr als %1 Kamera-Keyframes haben.</translation>
    </message>
    <message>
        <source>A show cannot have more structures than the limit of %1.</source>
        <translation>Eine Show kann nicht mehr als %1 Bauwerke haben.</translation>
    </message>
    <message>
        <source>Camera: %1.</source>
        <translation>Kamera: %1.</translation>
    </message>
    <message>
        <source>A structure needs a name.</source>
        <translation>Ein Bauwerk braucht einen Namen.</translation>
    </message>
    <message>
        <source>A position stands on a structure that the show does not have.</source>
        <translation>Eine Position steht auf einem Bauwerk, das die Show nicht hat.</translation>
    </message>
    <message>
        <source>↓ Audience</source>
        <translation>↓ Publikum</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>Front left</source>
        <translation>Vorn links</translation>
    </message>
    <message>
        <source>Front centre</source>
        <translation>Vorn Mitte</translation>
    </message>
    <message>
        <source>Front right</source>
        <translation>Vorn rechts</translation>
    </message>
    <message>
        <source>Back left</source>
        <translation>Hinten links</translation>
    </message>
    <message>
        <source>Back centre</source>
        <translation>Hinten Mitte</translation>
    </message>
    <message>
        <source>Back right</source>
        <translation>Hinten rechts</translation>
    </message>
    <message>
        <source>High left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>High centre</source>
        <translation>Oben Mitte</translation>
    </message>
    <message>
        <source>High right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>The director films the show. Double-click to turn that into keys</source>
        <translation>Die Regie filmt die Show. Ein Doppelklick macht daraus Keyframes</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>curves such as %1</source>
        <translation>Kurven wie %1</translation>
    </message>
    <message>
        <source>Ball of wool</source>
        <translation>Wollknäuel</translation>
    </message>
    <message>
        <source>it is of glTF 1; save it as glTF 2</source>
        <translation>es ist glTF 1; bitte als glTF 2 speichern</translation>
    </message>
    <message>
        <source>its buffer “%1” must be a file beside it</source>
        <translation>sein Puffer „%1“ muss eine Datei im selben Ordner sein</translation>
    </message>
    <message>
        <source>with its buffers it is larger than the limit of %1 MB</source>
        <translation>mit seinen Puffern überschreitet es die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>it has a point that is no number</source>
        <translation>es enthält einen Punkt, der keine Zahl ist</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>die Datei enthält nichts</translation>
    </message>
    <message>
        <source>the program kamuro-reader, which comes with Kamuro, could not be started</source>
        <translation>das mit Kamuro gelieferte Programm kamuro-reader konnte nicht gestartet werden</translation>
    </message>
    <message>
        <source>it takes more than %1 seconds to read; simplify it</source>
        <translation>das Lesen dauert länger als %1 Sekunden; bitte vereinfachen</translation>
    </message>
    <message>
        <source>it has more triangles than the limit of %1</source>
        <translation>es hat mehr Dreiecke als die Grenze von %1</translation>
    </message>
    <message>
        <source>the model has no surface</source>
        <translation>das Modell hat keine Oberfläche</translation>
    </message>
    <message>
        <source>the model has no sharp edges</source>
        <translation>das Modell hat keine scharfen Kanten</translation>
    </message>
    <message>
        <source>the file holds no marks with a time</source>
        <translation>die Datei enthält keine Marken mit einer Zeit</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>A cake needs two cues at least.</source>
        <translation>Eine Batterie braucht mindestens zwei Cues.</translation>
    </message>
    <message>
        <source>A cake stands at one position, and these cues are at several.</source>
        <translation>Eine Batterie steht an einer Position, diese Cues aber an mehreren.</translation>
    </message>
    <message>
        <source>“%1” cannot be a shot of a cake.</source>
        <translation>„%1“ kann kein Schuss einer Batterie sein.</translation>
    </message>
    <message>
        <source>A cake cannot have more different shots than the limit of %1.</source>
        <translation>Eine Batterie kann nicht mehr verschiedene Schüsse haben als die Grenze von %1.</translation>
    </message>
    <message>
        <source>Add a colour to the palette.</source>
        <translation>Fügen Sie der Palette eine Farbe hinzu.</translation>
    </message>
    <message>
        <source>The music is too quiet here, has no beats, or has your own cues all through it, so nothing was composed.</source>
        <translation>Die Musik ist hier zu leise, hat keine Beats oder ist ganz mit Ihren Cues belegt, darum wurde nichts choreografiert.</translation>
    </message>
    <message>
        <source>No cue is selected.</source>
        <translation>Kein Cue ist ausgewählt.</translation>
    </message>
    <message>
        <source>No position is selected. Select some in the plan first.</source>
        <translation>Keine Position ist ausgewählt. Wählen Sie zuerst welche im Plan aus.</translation>
    </message>
    <message>
        <source>With “%1” the music would be longer than the limit of %2 hours.</source>
        <translation>Mit „%1“ wäre die Musik länger als die Grenze von %2 Stunden.</translation>
    </message>
    <message>
        <source>The show would be longer than the limit of %1 hours.</source>
        <translation>Die Show wäre länger als die Grenze von %1 Stunden.</translation>
    </message>
    <message>
        <source>These cues fire together, so there is nothing to stretch.</source>
        <translation>Diese Cues zünden gleichzeitig, es gibt also nichts zu dehnen.</translation>
    </message>
    <message>
        <source>Put the playhead after the first of the selected cues.</source>
        <translation>Setzen Sie den Abspielkopf hinter den ersten der gewählten Cues.</translation>
    </message>
    <message>
        <source>The first of these cues would come before the show begins.</source>
        <translation>Der erste dieser Cues käme vor dem Beginn der Show.</translation>
    </message>
    <message>
        <source>the file holds no patterns</source>
        <translation>die Datei enthält keine Muster</translation>
    </message>
    <message>
        <source>a cue in a pattern moves with its block</source>
        <translation>ein Cue in einem Muster bewegt sich mit seinem Block</translation>
    </message>
    <message>
        <source>a cue needs a &quot;preset&quot; or else a &quot;pattern&quot;</source>
        <translation>ein Cue braucht entweder ein &quot;preset&quot; oder ein &quot;pattern&quot;</translation>
    </message>
    <message>
        <source>this show has no pattern named “%1”</source>
        <translation>diese Show hat kein Muster namens „%1“</translation>
    </message>
    <message>
        <source>a block has none; its &quot;shift&quot; moves it</source>
        <translation>ein Block hat keine; sein &quot;shift&quot; verschiebt ihn</translation>
    </message>
    <message>
        <source>Bar %1 has the beats 1 to %2.</source>
        <translation>Takt %1 hat die Beats 1 bis %2.</translation>
    </message>
    <message>
        <source>“%1” is not a time, such as 83.5, 1:23.5, +2, or 17|3 for a bar and a beat.</source>
        <translation>„%1“ ist keine Zeit wie 83,5, 1:23,5, +2 oder 17|3 für Takt und Beat.</translation>
    </message>
    <message>
        <source>The pattern “%1” would contain itself.</source>
        <translation>Das Muster „%1“ würde sich selbst enthalten.</translation>
    </message>
    <message>
        <source>The pattern “%1” needs at least one cue.</source>
        <translation>Das Muster „%1“ braucht mindestens einen Cue.</translation>
    </message>
    <message>
        <source>In “%1”, patterns are nested deeper than the limit of %2.</source>
        <translation>In „%1“ sind Muster tiefer verschachtelt als die Grenze von %2.</translation>
    </message>
    <message>
        <source>The pattern “%1” has more cues than the limit of %2.</source>
        <translation>Das Muster „%1“ hat mehr Cues als die Grenze von %2.</translation>
    </message>
    <message>
        <source>A pattern needs a name.</source>
        <translation>Ein Muster braucht einen Namen.</translation>
    </message>
    <message>
        <source>Together, the patterns have more cues than the limit of %1.</source>
        <translation>Zusammen haben die Muster mehr Cues als die Grenze von %1.</translation>
    </message>
    <message>
        <source>A block of “%1” would begin before the show does.</source>
        <translation>Ein Block von „%1“ würde vor der Show beginnen.</translation>
    </message>
    <message>
        <source>A block of “%1” would end after the limit of %2 hours.</source>
        <translation>Ein Block von „%1“ würde nach der Grenze von %2 Stunden enden.</translation>
    </message>
    <message>
        <source>With its patterns written out, the show would have more cues than the limit of %1.</source>
        <translation>Mit ausgeschriebenen Mustern hätte die Show mehr Cues als die Grenze von %1.</translation>
    </message>
    <message>
        <source>A show cannot have more patterns than the limit of %1.</source>
        <translation>Eine Show kann nicht mehr Muster haben als die Grenze von %1.</translation>
    </message>
    <message>
        <source>A show cannot have more songs than the limit of %1.</source>
        <translation>Eine Show kann nicht mehr Stücke haben als die Grenze von %1.</translation>
    </message>
    <message>
        <source>A song needs a file.</source>
        <translation>Ein Stück braucht eine Datei.</translation>
    </message>
    <message>
        <source>Together, the songs have more beats than the limit of %1.</source>
        <translation>Zusammen haben die Stücke mehr Beats als die Grenze von %1.</translation>
    </message>
    <message>
        <source>A cue’s other colours must come in pairs.</source>
        <translation>Die weiteren Farben eines Cues müssen Paare bilden.</translation>
    </message>
    <message>
        <source>A cue refers to a preset, a pattern, a position or a marker that the show does not have.</source>
        <translation>Ein Cue verweist auf ein Preset, ein Muster, eine Position oder einen Marker, den die Show nicht hat.</translation>
    </message>
    <message>
        <source>In the pattern “%1”: %2</source>
        <translation>Im Muster „%1“: %2</translation>
    </message>
    <message>
        <source>Too many cues have colours of their own. %1</source>
        <translation>Zu viele Cues haben eigene Farben. %1</translation>
    </message>
    <message>
        <source>“%1” could not be put in the trash (%2), so it was kept.</source>
        <translation>„%1“ ließ sich nicht in den Papierkorb legen (%2) und wurde daher behalten.</translation>
    </message>
    <message>
        <source>The range must end after it starts.</source>
        <translation>Der Bereich muss nach seinem Beginn enden.</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln shot(s) in %1</source>
        <translation>
            <numerusform>%Ln Schuss in %1</numerusform>
            <numerusform>%Ln Schüsse in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Editing “%1”, which is used %n time(s). Click here or press Esc to finish</source>
        <translation>
            <numerusform>Sie bearbeiten „%1“, das %n-mal verwendet wird. Zum Beenden hier klicken oder Esc drücken</numerusform>
            <numerusform>Sie bearbeiten „%1“, das %n-mal verwendet wird. Zum Beenden hier klicken oder Esc drücken</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · doubtful beats</source>
        <translation>%1 · Beats zweifelhaft</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>%1 at %2
Drag to move it, double-click to edit its pattern</source>
        <translation>%1 bei %2
Ziehen verschiebt ihn, ein Doppelklick bearbeitet sein Muster</translation>
    </message>
    <message>
        <source>%1 at %2
Drag to move it, Ctrl+drag to move its section, double-click to rename it</source>
        <translation>%1 bei %2
Ziehen verschiebt ihn, Strg+Ziehen seinen Abschnitt, ein Doppelklick benennt ihn um</translation>
    </message>
    <message>
        <source>Click to count seconds, or bars and beats</source>
        <translation>Klicken, um Sekunden oder Takte und Beats zu zählen</translation>
    </message>
    <message>
        <source>Drag an end to trim it; Ctrl+drag moves it. Songs that overlap crossfade</source>
        <translation>Ein Ende ziehen kürzt es, Strg+Ziehen verschiebt es. Überlappende Stücke werden übergeblendet</translation>
    </message>
    <message>
        <source>Only videos, PNG frames and sprite sheets can loop.</source>
        <translation>Nur Videos, PNG-Einzelbilder und Spritesheets lassen sich als Schleife schreiben.</translation>
    </message>
    <message>
        <source>%1 needs sizes that divide by four, so the picture is padded to %2×%3.</source>
        <translation>%1 braucht durch vier teilbare Größen, daher wird das Bild auf %2×%3 erweitert.</translation>
    </message>
    <message>
        <source>“%1” does not burn steadily, as a fountain does, so it cannot loop.</source>
        <translation>„%1“ brennt nicht gleichmäßig wie eine Fontäne und ergibt daher keine Schleife.</translation>
    </message>
    <message>
        <source>The USD file would be up to %1, past the limit of %2. Export a shorter range, or fewer frames a second.</source>
        <translation>Die USD-Datei würde bis zu %1 groß, mehr als die Grenze von %2. Exportieren Sie einen kürzeren Bereich oder weniger Bilder pro Sekunde.</translation>
    </message>
    <message>
        <source>This desktop has no compositor, so an overlay would hide it. Turn on compositing in the window manager, or start a compositor such as picom.</source>
        <translation>Dieser Desktop hat keinen Compositor, ein Overlay würde ihn also verdecken. Schalten Sie Compositing im Fenstermanager ein, oder starten Sie einen Compositor wie picom.</translation>
    </message>
    <message>
        <source>End the overlay</source>
        <translation>Overlay beenden</translation>
    </message>
    <message>
        <source>The show starts at %1.</source>
        <translation>Die Show beginnt um %1.</translation>
    </message>
    <message>
        <source>You have no favourites yet. Star some in the Presets dock, or use the built-in ones.</source>
        <translation>Sie haben noch keine Favoriten. Markieren Sie im Dock „Presets“ einige mit dem Stern, oder nehmen Sie die eingebauten.</translation>
    </message>
    <message>
        <source>This show has no presets yet. Use the built-in ones.</source>
        <translation>Diese Show hat noch keine Presets. Nehmen Sie die eingebauten.</translation>
    </message>
    <message>
        <source>The show starts tomorrow at %1.</source>
        <translation>Die Show beginnt morgen um %1.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s) must be lit up to %1 before the show starts: %2</source>
        <translation>
            <numerusform>%n Cue muss bis zu %1 vor Beginn der Show gezündet werden: %2</numerusform>
            <numerusform>%n Cues müssen bis zu %1 vor Beginn der Show gezündet werden: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved, the show would be larger than the limit of %1 MB. Pictures, models and long texts take the most room.</source>
        <translation>Gespeichert wäre die Show größer als die Grenze von %1 MB. Bilder, Modelle und lange Texte brauchen den meisten Platz.</translation>
    </message>
    <message>
        <source>rising beats with their times, such as %1</source>
        <translation>aufsteigende Beats mit ihren Zeiten, etwa %1</translation>
    </message>
    <message>
        <source>pairs of positions such as %1</source>
        <translation>Paare von Positionen wie %1</translation>
    </message>
    <message>
        <source>Together, the mirrored and shifted blocks in patterns have more cues than the limit of %1.</source>
        <translation>Zusammen haben die gespiegelten und versetzten Blöcke in Mustern mehr Cues als die Grenze von %1.</translation>
    </message>
    <message>
        <source>A block’s own beats must be two at least, and rise.</source>
        <translation>Ein Block braucht mindestens zwei eigene Beats, und sie müssen aufsteigen.</translation>
    </message>
    <message>
        <source>“%1” is there already. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>The show is overloaded between %1 and %2, so some of its shots are left out.</source>
        <translation>Die Show ist zwischen %1 und %2 überlastet, deshalb fallen einige Schüsse weg.</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s) will go too.</source>
        <translation>
            <numerusform>%n Cue wird mit gelöscht.</numerusform>
            <numerusform>%n Cues werden mit gelöscht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pattern(s) will lose cues.</source>
        <translation>
            <numerusform>%n Muster verliert Cues.</numerusform>
            <numerusform>%n Muster verlieren Cues.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>It must be lit before the show starts</source>
        <translation>Er muss vor Beginn der Show gezündet werden</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Kamuro takes this for “%1”, and cannot use it here; save a picture as SVG, PNG or JPEG, a model as GLB, OBJ or STL, and a cue sheet as XLSX or “CSV UTF-8”</source>
        <translation>Kamuro hält dies für „%1“ und kann es hier nicht verwenden; speichern Sie ein Bild als SVG, PNG oder JPEG, ein Modell als GLB, OBJ oder STL und einen Zündplan als XLSX oder „CSV UTF-8“</translation>
    </message>
    <message>
        <source>this is a workbook that Kamuro cannot read here; save it as XLSX or “CSV UTF-8”, or copy its cells and paste them as a cue sheet</source>
        <translation>dies ist eine Arbeitsmappe, die Kamuro hier nicht lesen kann; speichern Sie sie als XLSX oder „CSV UTF-8“, oder kopieren Sie ihre Zellen und fügen Sie sie als Zündplan ein</translation>
    </message>
    <message>
        <source>of the workbook’s sheets, “%1” is read; open it in the editor to choose another</source>
        <translation>von den Blättern der Arbeitsmappe wird „%1“ gelesen; öffnen Sie sie im Editor, um ein anderes zu wählen</translation>
    </message>
    <message>
        <source>it is named like an Excel workbook, but is none; save it as XLSX or “CSV UTF-8”</source>
        <translation>die Datei heißt wie eine Excel-Arbeitsmappe, ist aber keine; speichern Sie sie als XLSX oder „CSV UTF-8“</translation>
    </message>
    <message>
        <source>the workbook has no cells</source>
        <translation>die Arbeitsmappe hat keine Zellen</translation>
    </message>
    <message>
        <source>the workbook unpacks to too much; keep only the sheet with the cues</source>
        <translation>die Arbeitsmappe ist entpackt zu groß; behalten Sie nur das Blatt mit den Cues</translation>
    </message>
    <message>
        <source>it is taken for an Excel workbook, but is damaged; save it again</source>
        <translation>die Datei gilt als Excel-Arbeitsmappe, ist aber beschädigt; speichern Sie sie erneut</translation>
    </message>
    <message>
        <source>the file ends %1 s before the show’s song does</source>
        <translation>die Datei endet %1 s vor dem Song der Show</translation>
    </message>
    <message>
        <source>its mesh is packed with %1, which Kamuro cannot unpack; export it without compression or quantisation</source>
        <translation>sein Netz ist mit %1 gepackt, was Kamuro nicht entpacken kann; exportieren Sie es ohne Kompression und Quantisierung</translation>
    </message>
    <message>
        <source>it could not be read as %1. It may be damaged, need too much memory, or use a part of that format that Kamuro lacks; export it as a plain STL or GLB</source>
        <translation>die Datei ließ sich nicht als %1 lesen. Sie ist vielleicht beschädigt, braucht zu viel Speicher oder nutzt einen Teil des Formats, der Kamuro fehlt; exportieren Sie sie als einfaches STL oder GLB</translation>
    </message>
    <message>
        <source>this is not a picture that Kamuro can read; save it as PNG or JPEG</source>
        <translation>dies ist kein Bild, das Kamuro lesen kann; speichern Sie es als PNG oder JPEG</translation>
    </message>
    <message>
        <source>the text “%1” is left out, as it follows a path or fills a frame; convert it to outlines</source>
        <translation>der Text „%1“ fehlt, weil er einem Pfad folgt oder einen Rahmen füllt; wandeln Sie ihn in Pfade um</translation>
    </message>
    <message>
        <source>it is taken for a packed SVG, but is damaged or unpacks to too much</source>
        <translation>die Datei gilt als gepacktes SVG, ist aber beschädigt oder entpackt zu groß</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>Mittellinie</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Stipple</source>
        <translation>Punktiert</translation>
    </message>
    <message>
        <source>Where the stars stand</source>
        <translation>Wo die Sterne stehen</translation>
    </message>
    <message>
        <source>its formulas were saved without their values; open it in a spreadsheet program and save it again</source>
        <translation>ihre Formeln wurden ohne Werte gespeichert; öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie erneut</translation>
    </message>
    <message>
        <source>it is a slicer’s project, which keeps its parts apart; export the model as an STL</source>
        <translation>die Datei ist ein Slicer-Projekt, das seine Teile getrennt ablegt; exportieren Sie das Modell als STL</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short, needs too much memory, or is of a kind that Kamuro lacks; save it as a plain PNG or JPEG</source>
        <translation>das Bild ist beschädigt oder unvollständig, braucht zu viel Speicher oder ist von einer Art, die Kamuro nicht kennt; speichern Sie es als einfaches PNG oder JPEG</translation>
    </message>
    <message>
        <source>a picture inside it is left out; embed that as PNG or JPEG</source>
        <translation>ein eingebettetes Bild fehlt; betten Sie es als PNG oder JPEG ein</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Presets</translation>
    </message>
    <message>
        <source>Preset and layers</source>
        <translation>Preset und Ebenen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Batterie</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Cue</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Show</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>&amp;Paste a cue sheet…</source>
        <translation>Zündplan e&amp;infügen…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Export the cue sheet as &amp;CSV…</source>
        <translation>Zündplan als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>Export the cue sheet as PDF, to prin&amp;t…</source>
        <translation>Zündplan als PDF zum D&amp;rucken exportieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Been&amp;den</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>&amp;Preset</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>A&amp;nordnen</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Musik</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Show</translation>
    </message>
    <message>
        <source>Pla&amp;y or pause</source>
        <translation>&amp;Wiedergabe oder Pause</translation>
    </message>
    <message>
        <source>Move the playhea&amp;d</source>
        <translation>Abspiel&amp;kopf bewegen</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Geschwindigkeit</translation>
    </message>
    <message>
        <source>S&amp;ite</source>
        <translation>&amp;Gelände</translation>
    </message>
    <message>
        <source>C&amp;amera</source>
        <translation>&amp;Kamera</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>&amp;Zeitleiste</translation>
    </message>
    <message>
        <source>Go t&amp;o</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Add cue</source>
        <translation>Cue hinzufügen</translation>
    </message>
    <message>
        <source>Place pattern</source>
        <translation>Muster setzen</translation>
    </message>
    <message>
        <source>Add countdown</source>
        <translation>Countdown hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Move cues</source>
        <translation>Cues verschieben</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n cue(s)</source>
        <translation>
            <numerusform>%n Cue löschen</numerusform>
            <numerusform>%n Cues löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Change preset</source>
        <translation>Preset ändern</translation>
    </message>
    <message>
        <source>Make unique</source>
        <translation>Eigene Kopie</translation>
    </message>
    <message>
        <source>A preset needs a name.</source>
        <translation>Ein Preset braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is already a preset named “%1”.</source>
        <translation>Es gibt schon ein Preset namens „%1“.</translation>
    </message>
    <message>
        <source>There is already a pattern named “%1”.</source>
        <translation>Es gibt schon ein Muster namens „%1“.</translation>
    </message>
    <message>
        <source>There is already a position named “%1”.</source>
        <translation>Es gibt schon eine Position namens „%1“.</translation>
    </message>
    <message>
        <source>There is already a structure named “%1”.</source>
        <translation>Es gibt schon ein Bauwerk namens „%1“.</translation>
    </message>
    <message>
        <source>Add to the show</source>
        <translation>In die Show setzen</translation>
    </message>
    <message>
        <source>Colour and stars</source>
        <translation>Farbe und Sterne</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Shape and colour one firework</source>
        <translation>Einen Effekt formen und färben</translation>
    </message>
    <message>
        <source>Put fireworks on the timeline</source>
        <translation>Feuerwerk auf die Zeitleiste setzen</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Set the positions, the scene and the camera</source>
        <translation>Positionen, Szene und Kamera einrichten</translation>
    </message>
    <message>
        <source>from %1 to %2 more stars are alive than the limit of %3</source>
        <translation>von %1 bis %2 brennen mehr Sterne als die Grenze von %3</translation>
    </message>
    <message>
        <source>from %1 to %2 the stars need more points of path than the limit of %3; fire fewer at once, above all of those that wriggle, spin or hang on springs</source>
        <translation>von %1 bis %2 brauchen die Sterne mehr Bahnpunkte als die Grenze von %3; zünden Sie weniger zugleich, vor allem von denen, die schlängeln, kreiseln oder an Federn hängen</translation>
    </message>
    <message>
        <source>There are no frames: the show ends at %1.</source>
        <translation>Es gibt keine Bilder: Die Show endet bei %1.</translation>
    </message>
    <message>
        <source>the old file could not be set aside</source>
        <translation>die alte Datei ließ sich nicht beiseitelegen</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (nicht gespeichert)</translation>
    </message>
    <message>
        <source>The finished export is kept in %1</source>
        <translation>Der fertige Export liegt in %1</translation>
    </message>
    <message>
        <source>Drawing the contact sheet…</source>
        <translation>Der Kontaktbogen wird gezeichnet…</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>Kontaktbogen</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>Mein Paket</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>A pack needs a name.</source>
        <translation>Ein Paket braucht einen Namen.</translation>
    </message>
    <message>
        <source>Import a pack</source>
        <translation>Ein Paket importieren</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation>Ansicht zurücksetzen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Select by</source>
        <translation>Auswählen nach</translation>
    </message>
    <message>
        <source>Type words, such as: gold 150 -left</source>
        <translation>Wörter eingeben, etwa: gold 150 -links</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message numerus="yes">
        <source>%n matching cue(s)</source>
        <translation>
            <numerusform>%n passender Cue</numerusform>
            <numerusform>%n passende Cues</numerusform>
        </translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>Real flames</source>
        <translation>Echte Flammen</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Farbton</translation>
    </message>
    <message>
        <source>Hex code</source>
        <translation>Hex-Code</translation>
    </message>
    <message>
        <source>A hex code, or an English name such as “orange”</source>
        <translation>Ein Hex-Code oder ein englischer Name wie „orange“</translation>
    </message>
    <message>
        <source>This show’s palette</source>
        <translation>Palette dieser Show</translation>
    </message>
    <message>
        <source>Add this colour to the show’s palette</source>
        <translation>Diese Farbe in die Palette der Show aufnehmen</translation>
    </message>
    <message>
        <source>%1. Right-click to take it out of the palette</source>
        <translation>%1. Rechtsklick nimmt sie aus der Palette</translation>
    </message>
    <message>
        <source>Change the palette</source>
        <translation>Palette ändern</translation>
    </message>
    <message>
        <source>Camera key</source>
        <translation>Kamera-Key</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Stück</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Bauwerk</translation>
    </message>
    <message>
        <source>Double-click to edit its preset</source>
        <translation>Doppelklick bearbeitet sein Preset</translation>
    </message>
    <message>
        <source>A cut at %1
Drag to move it</source>
        <translation>Ein Schnitt bei %1
Zum Verschieben ziehen</translation>
    </message>
    <message>
        <source>A camera key at %1
Drag to move it</source>
        <translation>Ein Kamera-Key bei %1
Zum Verschieben ziehen</translation>
    </message>
    <message>
        <source>Drag to enlarge the waveform</source>
        <translation>Ziehen vergrößert die Wellenform</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s) go into one file, with this contact sheet. Ctrl and a click selects more.</source>
        <translation>
            <numerusform>%n Preset kommt mit diesem Kontaktbogen in eine Datei. Mit Strg und Klick wählen Sie weitere.</numerusform>
            <numerusform>%n Presets kommen mit diesem Kontaktbogen in eine Datei. Mit Strg und Klick wählen Sie weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add child layer</source>
        <translation>Unterebene hinzufügen</translation>
    </message>
    <message>
        <source>Add morph</source>
        <translation>Morph hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>Ebene duplizieren</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>Ebene löschen</translation>
    </message>
    <message>
        <source>each key must be later than the one before, but %1 follows %2</source>
        <translation>jeder Key muss später liegen als der vorige, aber %1 folgt auf %2</translation>
    </message>
    <message>
        <source>there are more morphs than the limit of %1</source>
        <translation>es gibt mehr Morphs als die Grenze von %1</translation>
    </message>
    <message>
        <source>morph %1: %2</source>
        <translation>Morph %1: %2</translation>
    </message>
    <message>
        <source>the stars that wriggle, spin, morph, are animated or hang on springs need %1 points of path, past the limit of %2; use fewer, or burn them shorter</source>
        <translation>die Sterne, die schlängeln, kreiseln, sich verwandeln, animiert sind oder an Federn hängen, brauchen %1 Bahnpunkte, mehr als die Grenze von %2; nehmen Sie weniger oder lassen Sie sie kürzer brennen</translation>
    </message>
    <message>
        <source>No position is in a group named “%1”.</source>
        <translation>Keine Position ist in einer Gruppe namens „%1“.</translation>
    </message>
    <message>
        <source>no position is in a group named “%1”</source>
        <translation>keine Position ist in einer Gruppe namens „%1“</translation>
    </message>
    <message>
        <source>the group “%1” is there twice</source>
        <translation>die Gruppe „%1“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>Marker and section</source>
        <translation>Marker und Abschnitt</translation>
    </message>
    <message>
        <source>Its group may fire</source>
        <translation>Ihre Gruppe darf schießen</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>“%1” has no price, so a budget cannot be kept. Give the largest calibre a price in the summary.</source>
        <translation>„%1“ hat keinen Preis, daher lässt sich kein Budget einhalten. Geben Sie in der Übersicht dem größten Kaliber einen Preis.</translation>
    </message>
    <message>
        <source>The cues that are kept are over the limit already.</source>
        <translation>Schon die behaltenen Cues liegen über der Grenze.</translation>
    </message>
    <message>
        <source>These cues are not all in the same set.</source>
        <translation>Diese Cues sind nicht alle im selben Satz.</translation>
    </message>
    <message>
        <source>Proposal for a fireworks display</source>
        <translation>Angebot für ein Feuerwerk</translation>
    </message>
    <message>
        <source>Largest calibre</source>
        <translation>Größtes Kaliber</translation>
    </message>
    <message>
        <source>Cost, in part</source>
        <translation>Kosten, zum Teil</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>The course of the show</source>
        <translation>Der Ablauf der Show</translation>
    </message>
    <message>
        <source>The show has no cues to propose.</source>
        <translation>Die Show hat keine Cues für ein Angebot.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Only an MP4 can be given a size in megabytes.</source>
        <translation>Nur ein MP4 kann eine Größe in Megabyte bekommen.</translation>
    </message>
    <message>
        <source>A video of this length needs %1 MB at least.</source>
        <translation>Ein Video dieser Länge braucht mindestens %1 MB.</translation>
    </message>
    <message>
        <source>The set “%1” is left out.</source>
        <translation>Der Satz „%1“ wird ausgelassen.</translation>
    </message>
    <message>
        <source>the video could not be made that small</source>
        <translation>das Video ließ sich nicht so klein machen</translation>
    </message>
    <message>
        <source>this is no PNG of up to 1024 pixels a side</source>
        <translation>das ist kein PNG mit bis zu 1024 Pixeln je Seite</translation>
    </message>
    <message>
        <source>a set needs a name of its own</source>
        <translation>ein Satz braucht einen eigenen Namen</translation>
    </message>
    <message>
        <source>this show has no set named “%1”</source>
        <translation>diese Show hat keinen Satz namens „%1“</translation>
    </message>
    <message>
        <source>a view needs a name of its own</source>
        <translation>eine Ansicht braucht einen eigenen Namen</translation>
    </message>
    <message>
        <source>A show cannot have more than %1 of these.</source>
        <translation>Eine Show kann davon höchstens %1 haben.</translation>
    </message>
    <message>
        <source>Shells over</source>
        <translation>Bomben über</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Change prices</source>
        <translation>Preise ändern</translation>
    </message>
    <message>
        <source>“%1” is no price.</source>
        <translation>„%1“ ist kein Preis.</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s) have no price yet, and are not in the cost.</source>
        <translation>
            <numerusform>%n Cue hat noch keinen Preis und fehlt in den Kosten.</numerusform>
            <numerusform>%n Cues haben noch keinen Preis und fehlen in den Kosten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Patterns are written out, and each shot of a cake counts. A price holds for smaller calibres too, until they have their own.</source>
        <translation>Muster sind ausgeschrieben, und jeder Schuss einer Batterie zählt. Ein Preis gilt auch für kleinere Kaliber, bis sie einen eigenen haben.</translation>
    </message>
    <message>
        <source>Price of a shot</source>
        <translation>Preis je Schuss</translation>
    </message>
    <message>
        <source>By calibre</source>
        <translation>Nach Kaliber</translation>
    </message>
    <message>
        <source>By section</source>
        <translation>Nach Abschnitt</translation>
    </message>
    <message>
        <source>Type how far right, up and forward it is, such as 160; 12; 350</source>
        <translation>Geben Sie ein, wie weit rechts, oben und vorn es liegt, etwa 160; 12; 350</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Drag to move it</source>
        <translation>Zum Verschieben ziehen</translation>
    </message>
    <message>
        <source>all cues in no set</source>
        <translation>alle Cues ohne Satz</translation>
    </message>
    <message>
        <source>Muted: %1</source>
        <translation>Stumm: %1</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>kein Preis</translation>
    </message>
    <message>
        <source>this calibre has a price already</source>
        <translation>dieses Kaliber hat schon einen Preis</translation>
    </message>
    <message>
        <source>“%1” is the name of a camera mode</source>
        <translation>„%1“ ist der Name eines Kameramodus</translation>
    </message>
    <message>
        <source>That would change the set “%1”, which is locked.</source>
        <translation>Das würde den gesperrten Satz „%1“ ändern.</translation>
    </message>
    <message>
        <source>This section has no cues.</source>
        <translation>Dieser Abschnitt hat keine Cues.</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>Publikum</translation>
    </message>
    <message>
        <source>a layer with morphs must be no child, face the audience, fly freely, and have its stars leave at once from one point</source>
        <translation>eine Ebene mit Morphs darf keine Unterebene sein, muss zum Publikum zeigen und frei fliegen, und ihre Sterne müssen zugleich an einem Punkt starten</translation>
    </message>
    <message>
        <source>a view cannot stop filming before it starts</source>
        <translation>eine Ansicht kann nicht aufhören zu filmen, bevor sie beginnt</translation>
    </message>
    <message>
        <source>Windows does not allow the name “%1”</source>
        <translation>Windows erlaubt den Namen „%1“ nicht</translation>
    </message>
    <message>
        <source>another program has it open; close it there, or choose another name</source>
        <translation>ein anderes Programm hat sie geöffnet; schließen Sie sie dort oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>its element &lt;%1&gt; is left out on this system; save the picture as PNG if it looks wrong</source>
        <translation>sein Element &lt;%1&gt; wird auf diesem System ausgelassen; speichern Sie das Bild als PNG, falls es falsch aussieht</translation>
    </message>
    <message>
        <source>“%1” is in a network folder, which Kamuro does not open unasked; put the file beside the show, or give that folder a drive letter</source>
        <translation>„%1“ liegt in einem Netzwerkordner, den Kamuro nicht ungefragt öffnet; legen Sie die Datei neben die Show oder geben Sie dem Ordner einen Laufwerksbuchstaben</translation>
    </message>
</context>
<context>
    <name>kamuro::TransportBar</name>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Speed, for slow motion</source>
        <translation>Geschwindigkeit, für Zeitlupe</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Double-click to type a time</source>
        <translation>Doppelklicken, um eine Zeit einzugeben</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The bar and the beat</source>
        <translation>Takt und Beat</translation>
    </message>
</context>
<context>
    <name>kamuro::VariationsDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>Variationen</translation>
    </message>
    <message>
        <source>Variation %1</source>
        <translation>Variation %1</translation>
    </message>
    <message>
        <source>&amp;Nine others</source>
        <translation>&amp;Neun andere</translation>
    </message>
    <message>
        <source>Click one to take it and to breed from it.</source>
        <translation>Ein Klick übernimmt eine und züchtet daraus weitere.</translation>
    </message>
    <message>
        <source>Take a variation</source>
        <translation>Variation übernehmen</translation>
    </message>
</context>
<context>
    <name>kamuro::ViewList</name>
    <message>
        <source>Remove this view</source>
        <translation>Diese Ansicht entfernen</translation>
    </message>
    <message>
        <source>Named views</source>
        <translation>Benannte Ansichten</translation>
    </message>
    <message>
        <source>No named views</source>
        <translation>Keine Ansichten</translation>
    </message>
    <message>
        <source>Add a view</source>
        <translation>Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Remove view</source>
        <translation>Ansicht entfernen</translation>
    </message>
    <message>
        <source>My view</source>
        <translation>Meine Ansicht</translation>
    </message>
</context>
</TS>
