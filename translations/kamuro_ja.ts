<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Field</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Burst height</source>
        <translation>開発高度</translation>
    </message>
    <message>
        <source>How high this shot breaks. Left automatic, a leaning shot breaks lower</source>
        <translation>この玉が開く高さ。自動の場合、傾けた玉は低く開きます</translation>
    </message>
    <message>
        <source>Lift time</source>
        <translation>上昇時間</translation>
    </message>
    <message>
        <source>From launch to the break</source>
        <translation>打ち上げから開発まで</translation>
    </message>
    <message>
        <source>Fuse delay</source>
        <translation>導火遅延</translation>
    </message>
    <message>
        <source>From ignition to launch</source>
        <translation>点火から打ち上げまで</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Picks everything that is random about this shot</source>
        <translation>この一発のランダムな要素をすべて決めます</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星の数</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>ばらつき</translation>
    </message>
    <message>
        <source>How far stars stray from their aim, as a share of their speed</source>
        <translation>星が狙いからそれる量（速度に対する割合）</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>The colour in which the stars light</source>
        <translation>星が燃え始めるときの色</translation>
    </message>
    <message>
        <source>Over life</source>
        <translation>色の変化</translation>
    </message>
    <message>
        <source>The colours that the stars change to as they burn</source>
        <translation>燃焼中に星が変化していく色</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>The share of the burn time that a change of colour takes</source>
        <translation>色の変化にかかる時間（燃焼時間に対する割合）</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>燃焼時間</translation>
    </message>
    <message>
        <source>How long a star burns</source>
        <translation>星が燃える時間</translation>
    </message>
    <message>
        <source>Burn spread</source>
        <translation>燃焼のばらつき</translation>
    </message>
    <message>
        <source>The most by which a star burns longer or shorter than the others</source>
        <translation>星の燃焼時間がほかの星とずれる最大の量</translation>
    </message>
    <message>
        <source>Star size</source>
        <translation>星の大きさ</translation>
    </message>
    <message>
        <source>How wide a star&apos;s light looks</source>
        <translation>星の光の見かけの幅</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>明るさ</translation>
    </message>
    <message>
        <source>How bright the stars are; at 0 only their sparks show</source>
        <translation>星の明るさ。0 では火の粉だけが見えます</translation>
    </message>
    <message>
        <source>Spark trail</source>
        <translation>引き</translation>
    </message>
    <message>
        <source>The sparks that each star leaves behind</source>
        <translation>星が後ろに引く火の粉</translation>
    </message>
    <message>
        <source>Bloom time</source>
        <translation>開花時間</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>空気抵抗</translation>
    </message>
    <message>
        <source>More drag makes stars stop harder and fall more slowly</source>
        <translation>抵抗が大きいほど星は急に止まり、ゆっくり落ちます</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>How much of the earth&apos;s pull the stars feel</source>
        <translation>星が受ける重力の割合</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What the list of layers calls it</source>
        <translation>レイヤー一覧に表示される名前</translation>
    </message>
    <message>
        <source>How high the shell breaks when it is fired straight up</source>
        <translation>真上に打ち上げたときに玉が開く高さ</translation>
    </message>
    <message>
        <source>What cues call the preset</source>
        <translation>キューがこのプリセットを指す名前</translation>
    </message>
    <message>
        <source>Calibre</source>
        <translation>口径</translation>
    </message>
    <message>
        <source>Random hue</source>
        <translation>ランダム色相</translation>
    </message>
    <message>
        <source>Each shot turns all its colours by an amount that its seed picks</source>
        <translation>一発ごとに、シードで決まる量だけすべての色相をずらします</translation>
    </message>
    <message>
        <source>Break flash</source>
        <translation>開発の閃光</translation>
    </message>
    <message>
        <source>How bright the flash of the bursting charge is</source>
        <translation>割薬の閃光の明るさ</translation>
    </message>
    <message>
        <source>Rising tail</source>
        <translation>曲導</translation>
    </message>
    <message>
        <source>The sparks that the shell leaves on its way up</source>
        <translation>玉が昇るときに引く火の粉</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形</translation>
    </message>
    <message>
        <source>The figure that the stars form</source>
        <translation>星が描く図形</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>The ellipse&apos;s height over its width</source>
        <translation>楕円の幅に対する高さの比</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>花びら</translation>
    </message>
    <message>
        <source>How many petals; the first points right</source>
        <translation>花びらの枚数。1 枚目は右を向きます</translation>
    </message>
    <message>
        <source>Inner size</source>
        <translation>内輪の大きさ</translation>
    </message>
    <message>
        <source>The inner ring&apos;s diameter over the outer ring&apos;s</source>
        <translation>外側の輪に対する内側の輪の直径の比</translation>
    </message>
    <message>
        <source>Inner colour</source>
        <translation>内輪の色</translation>
    </message>
    <message>
        <source>The colour of the inner ring</source>
        <translation>内側の輪の色</translation>
    </message>
    <message>
        <source>Inner tilt</source>
        <translation>内輪の傾き</translation>
    </message>
    <message>
        <source>The angle between the two rings</source>
        <translation>2 つの輪がなす角度</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>輪</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>バラ曲線</translation>
    </message>
    <message>
        <source>Double ring</source>
        <translation>二重の輪</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Turns the shape anticlockwise, as the audience sees it</source>
        <translation>観客から見て反時計回りに形を回します</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>傾き</translation>
    </message>
    <message>
        <source>Leans the top of the shape away from the audience</source>
        <translation>形の上部を観客と反対側へ傾けます</translation>
    </message>
    <message>
        <source>Frame centre x</source>
        <translation>フレーム中心 x</translation>
    </message>
    <message>
        <source>How far to the right the camera looks</source>
        <translation>カメラがどれだけ右を見るか</translation>
    </message>
    <message>
        <source>Frame centre y</source>
        <translation>フレーム中心 y</translation>
    </message>
    <message>
        <source>How high the camera looks</source>
        <translation>カメラが見る高さ</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>フレームの幅</translation>
    </message>
    <message>
        <source>The camera shows at least this much from side to side</source>
        <translation>カメラは左右に少なくともこの範囲を写します</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>フレームの高さ</translation>
    </message>
    <message>
        <source>The camera shows at least this much from top to bottom</source>
        <translation>カメラは上下に少なくともこの範囲を写します</translation>
    </message>
    <message>
        <source>What cues call the position</source>
        <translation>キューがこの位置を指す名前</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>How far to the right of the centre it stands</source>
        <translation>中央から右への距離</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前後</translation>
    </message>
    <message>
        <source>How far toward the audience it stands</source>
        <translation>観客側への距離</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>The name of the show</source>
        <translation>ショーの名前</translation>
    </message>
    <message>
        <source>Trail length</source>
        <translation>残光の長さ</translation>
    </message>
    <message>
        <source>The time in which the streak behind a star loses half its light</source>
        <translation>星の後ろの光跡の明るさが半分になるまでの時間</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>グロー</translation>
    </message>
    <message>
        <source>How much the air shines around the light</source>
        <translation>光のまわりの空気が輝く強さ</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Blows to the right; negative blows to the left</source>
        <translation>右へ吹きます。負の値は左へ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>銀</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>和火</translation>
    </message>
    <message>
        <source>Star colour</source>
        <translation>星の色</translation>
    </message>
    <message>
        <source>Spark amount</source>
        <translation>火の粉の量</translation>
    </message>
    <message>
        <source>How dense the trail is</source>
        <translation>引きの密度</translation>
    </message>
    <message>
        <source>Spark life</source>
        <translation>火の粉の寿命</translation>
    </message>
    <message>
        <source>How long the longest sparks glow, which sets the length of the trail</source>
        <translation>最も長い火の粉が光る時間。引きの長さが決まります</translation>
    </message>
    <message>
        <source>Spark light</source>
        <translation>火の粉の明るさ</translation>
    </message>
    <message>
        <source>How bright each spark is</source>
        <translation>火の粉ひとつの明るさ</translation>
    </message>
    <message>
        <source>Spark spread</source>
        <translation>火の粉の広がり</translation>
    </message>
    <message>
        <source>How fast sparks are thrown aside, which sets the width of the trail</source>
        <translation>火の粉が横へ飛ぶ速さ。引きの幅が決まります</translation>
    </message>
    <message>
        <source>Glitter</source>
        <translation>キラ</translation>
    </message>
    <message>
        <source>The share of sparks that flash once before they go out</source>
        <translation>消える前に一度きらめく火の粉の割合</translation>
    </message>
    <message>
        <source>Single shot</source>
        <translation>単発</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直上</translation>
    </message>
    <message>
        <source>Fan: a row at once</source>
        <translation>扇：一列同時</translation>
    </message>
    <message>
        <source>Z: sweeping</source>
        <translation>Z：往復</translation>
    </message>
    <message>
        <source>V: both sides</source>
        <translation>V：左右</translation>
    </message>
    <message>
        <source>W: sides and middle</source>
        <translation>W：左右と中央</translation>
    </message>
    <message>
        <source>X: crossing sweeps</source>
        <translation>X：交差</translation>
    </message>
    <message>
        <source>Shot by shot</source>
        <translation>一発ずつ指定</translation>
    </message>
    <message>
        <source>The order and the angles of a cake&apos;s shots</source>
        <translation>連発の打ち順と角度</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>発数</translation>
    </message>
    <message>
        <source>How many tubes the cake has</source>
        <translation>連発の筒の本数</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>From the first shot to the last</source>
        <translation>最初の一発から最後の一発まで</translation>
    </message>
    <message>
        <source>Tubes in a row</source>
        <translation>一列の筒数</translation>
    </message>
    <message>
        <source>How many tubes it takes to cross the fan</source>
        <translation>扇の端から端までの筒の本数</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>扇</translation>
    </message>
    <message>
        <source>The angle between the outermost tubes</source>
        <translation>両端の筒がなす角度</translation>
    </message>
    <message>
        <source>The time, angle and effect of each shot of a custom cake</source>
        <translation>カスタム連発の一発ごとの時間、角度、効果</translation>
    </message>
    <message>
        <source>When the audience sees it: the break of a shell, the first break of a cake, the start of a ground effect</source>
        <translation>観客に見える時点：玉の開発、連発の最初の開発、地上効果の開始</translation>
    </message>
    <message>
        <source>Emit for</source>
        <translation>放出時間</translation>
    </message>
    <message>
        <source>At 0 the stars leave at once; otherwise one by one, over this time</source>
        <translation>0 では星が一斉に出ます。それ以外はこの時間をかけて順に出ます</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>How long the first star waits</source>
        <translation>最初の星が出るまでの時間</translation>
    </message>
    <message>
        <source>The break</source>
        <translation>開発点</translation>
    </message>
    <message>
        <source>The tube</source>
        <translation>筒</translation>
    </message>
    <message>
        <source>Starts from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>A layer that starts from the tube, as the shell leaves it, is a mine</source>
        <translation>玉が出ると同時に筒から始まるレイヤーはマインになります</translation>
    </message>
    <message>
        <source>Source width</source>
        <translation>放出源の幅</translation>
    </message>
    <message>
        <source>Stars start anywhere along a line this long, as in a waterfall</source>
        <translation>ナイアガラのように、この長さの線上のどこからでも星が出ます</translation>
    </message>
    <message>
        <source>Source height</source>
        <translation>放出源の高さ</translation>
    </message>
    <message>
        <source>Stars start anywhere in a band this tall</source>
        <translation>この高さの帯のどこからでも星が出ます</translation>
    </message>
    <message>
        <source>Ballistic</source>
        <translation>弾道</translation>
    </message>
    <message>
        <source>Wriggling</source>
        <translation>遊泳</translation>
    </message>
    <message>
        <source>Spinning</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>On a spring</source>
        <translation>ばね</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>Stars fly freely, swim, corkscrew, or chase an attractor</source>
        <translation>星は自由に飛ぶ、泳ぐ、らせんを描く、またはアトラクターを追います</translation>
    </message>
    <message>
        <source>Swerve</source>
        <translation>振れ幅</translation>
    </message>
    <message>
        <source>How far a star swings from its line of flight</source>
        <translation>星が飛行線から振れる幅</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Swings or turns a second</source>
        <translation>1 秒あたりの振れまたは回転の数</translation>
    </message>
    <message>
        <source>The layer&apos;s shape</source>
        <translation>レイヤーの形</translation>
    </message>
    <message>
        <source>A recorded path</source>
        <translation>記録したパス</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>アトラクター</translation>
    </message>
    <message>
        <source>What the point that the stars chase follows</source>
        <translation>星が追いかける点がたどるもの</translation>
    </message>
    <message>
        <source>Lap time</source>
        <translation>周回時間</translation>
    </message>
    <message>
        <source>How long the attractor takes over its whole path</source>
        <translation>アトラクターがパス全体をたどる時間</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>ばねの硬さ</translation>
    </message>
    <message>
        <source>That of the softest spring; each further star&apos;s is a little stiffer</source>
        <translation>最も柔らかいばねの値。後の星ほど少しずつ硬くなります</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>With more, the stars keep closer to the attractor</source>
        <translation>大きいほど星はアトラクターの近くにとどまります</translation>
    </message>
    <message>
        <source>Recorded path</source>
        <translation>記録パス</translation>
    </message>
    <message>
        <source>Points at equal steps of time, in diameters from the centre</source>
        <translation>等しい時間間隔の点。中心からの距離を直径単位で表します</translation>
    </message>
    <message>
        <source>The larger of the shape&apos;s width and height at bloom time; a cone&apos;s reach</source>
        <translation>開花時の形の幅と高さのうち大きいほう。円錐では到達距離</translation>
    </message>
    <message>
        <source>How many stars the layer has; a child layer, for each star of its parent</source>
        <translation>レイヤーの星の数。子レイヤーでは親の星 1 個あたりの数</translation>
    </message>
    <message>
        <source>The audience</source>
        <translation>観客</translation>
    </message>
    <message>
        <source>Along its flight</source>
        <translation>飛行方向</translation>
    </message>
    <message>
        <source>Any way</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Which way a flat shape faces when it breaks</source>
        <translation>平面の形が開くときに向く方向</translation>
    </message>
    <message>
        <source>Layer: one colour</source>
        <translation>レイヤー：単色</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>ストローク</translation>
    </message>
    <message>
        <source>Random mix</source>
        <translation>ランダム混合</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>How the colours are shared out. By stroke, drawings and pictures keep their own</source>
        <translation>色の割り当て方。「ストローク」では手描きや画像の色がそのまま使われます</translation>
    </message>
    <message>
        <source>More colours</source>
        <translation>追加の色</translation>
    </message>
    <message>
        <source>The colours that follow the layer&apos;s own</source>
        <translation>レイヤー自身の色に続く色</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>時間差変化</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>フェードアウト</translation>
    </message>
    <message>
        <source>The share of its burn time over which a star dwindles</source>
        <translation>星が消えていく時間（燃焼時間に対する割合）</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>個体差</translation>
    </message>
    <message>
        <source>How much stars differ in brightness and size</source>
        <translation>星ごとの明るさと大きさの違い</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>点滅</translation>
    </message>
    <message>
        <source>Blinks a second, each star in its own phase; 0 burns steadily</source>
        <translation>1 秒あたりの点滅回数。位相は星ごとに異なります。0 では点滅しません</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>リボン</translation>
    </message>
    <message>
        <source>Each star draws this much of its path as a ribbon, in place of the show&apos;s trail</source>
        <translation>ショーの残光の代わりに、星が軌跡をこの長さだけリボンとして描きます</translation>
    </message>
    <message>
        <source>How long after it leaves a star stands on its point of the shape</source>
        <translation>星が出てから形の所定の点に達するまでの時間</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>速度の継承</translation>
    </message>
    <message>
        <source>The share of its parent star&apos;s velocity that a child keeps</source>
        <translation>親の星の速度のうち、子が受け継ぐ割合</translation>
    </message>
    <message>
        <source>Effect number</source>
        <translation>効果番号</translation>
    </message>
    <message>
        <source>At 0 the layer is in every shot. Layers numbered 1, 2… take turns</source>
        <translation>0 ではすべての玉に含まれます。1、2… のレイヤーは順番に使われます</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>打ち上げ玉</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>地上</translation>
    </message>
    <message>
        <source>In the sky, unlifted</source>
        <translation>空中（上昇なし）</translation>
    </message>
    <message>
        <source>Fired as</source>
        <translation>打ち方</translation>
    </message>
    <message>
        <source>Whether the layers start at a shell&apos;s break, at the tube, or simply in the sky</source>
        <translation>レイヤーが玉の開発点、筒、空中のどこから始まるか</translation>
    </message>
    <message>
        <source>The size of the shell; the whole design grows or shrinks with it</source>
        <translation>玉の大きさ。デザイン全体がこれに合わせて拡大・縮小します</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Peonies and chrysanthemums</source>
        <translation>牡丹・菊</translation>
    </message>
    <message>
        <source>Willows, crowns and palms</source>
        <translation>柳・冠・椰子</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>型物</translation>
    </message>
    <message>
        <source>Strobes, crackles and swarms</source>
        <translation>点滅・クラックル・蜂</translation>
    </message>
    <message>
        <source>Ground effects</source>
        <translation>地上効果</translation>
    </message>
    <message>
        <source>Cakes and candles</source>
        <translation>連発・乱玉</translation>
    </message>
    <message>
        <source>Meteors and rays</source>
        <translation>流星・光線</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>Where the Presets dock files it</source>
        <translation>プリセットパネルでの分類</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>頂点の数</translation>
    </message>
    <message>
        <source>How many points the star has; the first is at the top</source>
        <translation>星形の頂点の数。最初の頂点は真上です</translation>
    </message>
    <message>
        <source>How far out the notches are, beside the points</source>
        <translation>頂点に対するくぼみの位置</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>辺の数</translation>
    </message>
    <message>
        <source>How many sides; a corner is at the top</source>
        <translation>辺の数。角のひとつが真上になります</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>巻き数</translation>
    </message>
    <message>
        <source>How often each arm winds round</source>
        <translation>それぞれの腕が巻く回数</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>腕の数</translation>
    </message>
    <message>
        <source>How many arms leave the centre</source>
        <translation>中心から伸びる腕の数</translation>
    </message>
    <message>
        <source>How often it winds round its upright axis</source>
        <translation>縦の軸のまわりを巻く回数</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>The helix&apos;s width over its height</source>
        <translation>らせんの高さに対する幅の比</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>山の数</translation>
    </message>
    <message>
        <source>The superformula&apos;s m: how often the pattern repeats</source>
        <translation>スーパーフォーミュラの m：模様の繰り返し回数</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>丸み</translation>
    </message>
    <message>
        <source>The superformula&apos;s n1: more is nearer a circle</source>
        <translation>スーパーフォーミュラの n1：大きいほど円に近づきます</translation>
    </message>
    <message>
        <source>Cosine power</source>
        <translation>cos の指数</translation>
    </message>
    <message>
        <source>The superformula&apos;s n2</source>
        <translation>スーパーフォーミュラの n2</translation>
    </message>
    <message>
        <source>Sine power</source>
        <translation>sin の指数</translation>
    </message>
    <message>
        <source>The superformula&apos;s n3</source>
        <translation>スーパーフォーミュラの n3</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>充填</translation>
    </message>
    <message>
        <source>At 0 all stars fly the whole way; at 100% they fill the shape</source>
        <translation>0 ではすべての星が端まで飛び、100% では形の内側を埋めます</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>開き角</translation>
    </message>
    <message>
        <source>The angle from one side of the spray to the other</source>
        <translation>噴き出しの端から端までの角度</translation>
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
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Stars cover the whole area, not only its outline</source>
        <translation>輪郭だけでなく面全体に星を並べます</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>輪郭</translation>
    </message>
    <message>
        <source>The traced lines, so that the shape needs no font or file</source>
        <translation>トレースした線。フォントやファイルがなくても形を再現できます</translation>
    </message>
    <message>
        <source>The distance from the centre at each angle</source>
        <translation>各角度での中心からの距離</translation>
    </message>
    <message>
        <source>x(t)</source>
        <translation>x(t)</translation>
    </message>
    <message>
        <source>How far to the right each point is</source>
        <translation>各点の右方向の位置</translation>
    </message>
    <message>
        <source>y(t)</source>
        <translation>y(t)</translation>
    </message>
    <message>
        <source>How high each point is</source>
        <translation>各点の高さ</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>Whether r is used, or x and y</source>
        <translation>r を使うか、x と y を使うか</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>The first θ or t, in radians</source>
        <translation>θ または t の最初の値（ラジアン）</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>The last θ or t, in radians</source>
        <translation>θ または t の最後の値（ラジアン）</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>スライダー</translation>
    </message>
    <message>
        <source>The value of each other letter; 1 where none is given</source>
        <translation>その他の各文字の値。指定がなければ 1</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>ストローク</translation>
    </message>
    <message>
        <source>The lines as they were drawn</source>
        <translation>描いたままの線</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>対称</translation>
    </message>
    <message>
        <source>How often the strokes repeat round the centre</source>
        <translation>中心のまわりでストロークを繰り返す回数</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Mirrors the strokes from left to right</source>
        <translation>ストロークを左右対称に写します</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>What the stars spell, on one line or several</source>
        <translation>星で描く文字。複数行も可能です</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>The font&apos;s family; without one, the system&apos;s</source>
        <translation>フォントファミリー。指定がなければシステムのフォント</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>太字</translation>
    </message>
    <message>
        <source>Uses the font&apos;s bold face</source>
        <translation>フォントの太字を使います</translation>
    </message>
    <message>
        <source>Traced from</source>
        <translation>トレース元</translation>
    </message>
    <message>
        <source>What the outline shows; it is traced again when the text or the font differs</source>
        <translation>輪郭が表す内容。文字やフォントが異なるとトレースし直します</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>元ファイル</translation>
    </message>
    <message>
        <source>The name of the file that was traced; it is never opened again</source>
        <translation>トレースしたファイルの名前。再び開くことはありません</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多角形</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>渦巻き</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>らせん</translation>
    </message>
    <message>
        <source>Superformula</source>
        <translation>スーパーフォーミュラ</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>円錐</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>数式</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>手描き</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Fan angle</source>
        <translation>扇の角度</translation>
    </message>
    <message>
        <source>From the first cue to the last; negative leans them inward</source>
        <translation>最初のキューから最後のキューまで。負の値は内側へ傾けます</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>From one position to the next</source>
        <translation>ある位置から次の位置まで</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>左から右</translation>
    </message>
    <message>
        <source>Right to left</source>
        <translation>右から左</translation>
    </message>
    <message>
        <source>Centre to the sides</source>
        <translation>中央から両端</translation>
    </message>
    <message>
        <source>Sides to the centre</source>
        <translation>両端から中央</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The order in which the positions fire</source>
        <translation>各位置が打ち上げる順序</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>コピー数</translation>
    </message>
    <message>
        <source>How many times the selection is repeated</source>
        <translation>選択内容を繰り返す回数</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>小節</translation>
    </message>
    <message>
        <source>On each</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>How far apart the copies are</source>
        <translation>コピーどうしの間隔</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>激しさ</translation>
    </message>
    <message>
        <source>How much is fired. The draft still follows the loud and quiet passages</source>
        <translation>打ち上げる量。下書きは引き続き曲の強弱に従います</translation>
    </message>
    <message>
        <source>A colour for each passage</source>
        <translation>楽節ごとに一色</translation>
    </message>
    <message>
        <source>Gold and silver</source>
        <translation>金と銀</translation>
    </message>
    <message>
        <source>Red and gold</source>
        <translation>紅と金</translation>
    </message>
    <message>
        <source>Blue, green and silver</source>
        <translation>青、緑、銀</translation>
    </message>
    <message>
        <source>Red, white and blue</source>
        <translation>紅、白、青</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内蔵</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>This show</source>
        <translation>このショー</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Where the presets are picked from</source>
        <translation>プリセットを選ぶ場所</translation>
    </message>
    <message>
        <source>Only the range</source>
        <translation>範囲内のみ</translation>
    </message>
    <message>
        <source>Leaves the cues outside the marked range as they are</source>
        <translation>指定範囲の外のキューはそのままにします</translation>
    </message>
    <message>
        <source>Keep ignition</source>
        <translation>点火時間を固定</translation>
    </message>
    <message>
        <source>With another effect or height it is still lit at the same time, and its burst moves</source>
        <translation>効果や高さを変えても点火時間は変わらず、開発の時間が動きます</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>The module or channel, and the cue or pin, that it is wired to</source>
        <translation>結線先のモジュールまたはチャンネルと、キューまたはピン</translation>
    </message>
    <message>
        <source>Original text</source>
        <translation>元の記述</translation>
    </message>
    <message>
        <source>What the cue sheet called it</source>
        <translation>キューシートでの呼び名</translation>
    </message>
    <message>
        <source>Angle guessed</source>
        <translation>角度は推定</translation>
    </message>
    <message>
        <source>The cue sheet gave no angle, and Kamuro fanned it out</source>
        <translation>キューシートに角度がないため、Kamuro が扇状に広げました</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>A sound or video file, relative to the show file</source>
        <translation>音声または動画ファイル（ショーのファイルからの相対パス）</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>開始時間</translation>
    </message>
    <message>
        <source>In point</source>
        <translation>イン点</translation>
    </message>
    <message>
        <source>end of the file</source>
        <translation>ファイルの終わり</translation>
    </message>
    <message>
        <source>Out point</source>
        <translation>アウト点</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>フェードイン</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>The time of each beat, from the start of the file</source>
        <translation>ファイルの先頭から数えた各拍の時間</translation>
    </message>
    <message>
        <source>Beats in a bar</source>
        <translation>1 小節の拍数</translation>
    </message>
    <message>
        <source>4 for most songs, 3 for a waltz</source>
        <translation>ほとんどの曲は 4、ワルツは 3</translation>
    </message>
    <message>
        <source>First bar</source>
        <translation>最初の小節</translation>
    </message>
    <message>
        <source>A beat that starts a bar, counted from 0</source>
        <translation>小節の頭になる拍（0 から数えます）</translation>
    </message>
    <message>
        <source>How loud the fireworks are</source>
        <translation>花火の音量</translation>
    </message>
    <message>
        <source>Leaves the sound of the fireworks out, also of exports</source>
        <translation>花火の音を鳴らしません。エクスポートにも含めません</translation>
    </message>
    <message>
        <source>Delay by distance</source>
        <translation>距離による遅れ</translation>
    </message>
    <message>
        <source>Sound arrives after the light, as it does outdoors. Without this, bangs land on the beat</source>
        <translation>屋外と同じく、音が光より遅れて届きます。オフでは破裂音が拍に合います</translation>
    </message>
    <message>
        <source>Audience at</source>
        <translation>観客の距離</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>笛</translation>
    </message>
    <message>
        <source>It whistles on its way up</source>
        <translation>昇りながら笛が鳴ります</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>代用</translation>
    </message>
    <message>
        <source>It stands for an effect of a cue sheet that could not be made out</source>
        <translation>キューシート内の読み取れなかった効果の代わりです</translation>
    </message>
    <message>
        <source>16:9, wide</source>
        <translation>16:9、ワイド</translation>
    </message>
    <message>
        <source>21:9, cinema</source>
        <translation>21:9、シネマ</translation>
    </message>
    <message>
        <source>4:3</source>
        <translation>4:3</translation>
    </message>
    <message>
        <source>1:1, square</source>
        <translation>1:1、正方形</translation>
    </message>
    <message>
        <source>4:5, portrait</source>
        <translation>4:5、ポートレート</translation>
    </message>
    <message>
        <source>9:16, upright</source>
        <translation>9:16、縦長</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>野原</translation>
    </message>
    <message>
        <source>City skyline</source>
        <translation>街並み</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>湖</translation>
    </message>
    <message>
        <source>My photo</source>
        <translation>自分の写真</translation>
    </message>
    <message>
        <source>Plain sky</source>
        <translation>空のみ</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Where the show takes place</source>
        <translation>ショーを行う場所</translation>
    </message>
    <message>
        <source>How many stars the night has</source>
        <translation>夜空の星の数</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月</translation>
    </message>
    <message>
        <source>From none, through a crescent, to full</source>
        <translation>月なしから三日月、満月まで</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>薄明</translation>
    </message>
    <message>
        <source>How much daylight is left</source>
        <translation>残っている日の光の量</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>写真</translation>
    </message>
    <message>
        <source>A picture to stand behind the show, relative to the show file</source>
        <translation>ショーの背景にする画像（ショーのファイルからの相対パス）</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>地平線</translation>
    </message>
    <message>
        <source>How far up the picture the fireworks stand</source>
        <translation>画像の中で花火を設置する高さ</translation>
    </message>
    <message>
        <source>Darkens a photo that was taken by day</source>
        <translation>昼間に撮った写真を暗くします</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>前景</translation>
    </message>
    <message>
        <source>A picture of the photo&apos;s shape that is opaque, or white, where things stand in front of the fireworks</source>
        <translation>写真と同じ縦横比で、花火の手前に物がある部分を不透明または白にした画像</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>回り込み</translation>
    </message>
    <message>
        <source>How far to the right around the site the camera stands</source>
        <translation>カメラが打ち上げ場所を右へ回り込む量</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>見下ろし</translation>
    </message>
    <message>
        <source>How steeply the camera looks down on the site</source>
        <translation>カメラが打ち上げ場所を見下ろす角度</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>How large the show is in the picture</source>
        <translation>画面内でのショーの大きさ</translation>
    </message>
    <message>
        <source>Camera right</source>
        <translation>カメラ左右</translation>
    </message>
    <message>
        <source>How far the camera has moved to the right</source>
        <translation>カメラを右へ動かした距離</translation>
    </message>
    <message>
        <source>Camera up</source>
        <translation>カメラ上下</translation>
    </message>
    <message>
        <source>How far the camera has moved up</source>
        <translation>カメラを上へ動かした距離</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Positions of one group fold into one track on the timeline</source>
        <translation>同じグループの位置は、タイムラインで 1 つのトラックにまとめられます</translation>
    </message>
    <message>
        <source>Place guessed</source>
        <translation>場所は推定</translation>
    </message>
    <message>
        <source>The cue sheet had no coordinates for it</source>
        <translation>キューシートに座標がありませんでした</translation>
    </message>
    <message>
        <source>What the moment is called</source>
        <translation>この時点の名前</translation>
    </message>
    <message>
        <source>When it is</source>
        <translation>その時間</translation>
    </message>
    <message>
        <source>The shape of the picture that is presented and exported</source>
        <translation>上映とエクスポートに使う画面の縦横比</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>露出</translation>
    </message>
    <message>
        <source>In stops: 1 makes the fireworks twice as bright</source>
        <translation>段数で指定。1 で花火が 2 倍の明るさになります</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>煙</translation>
    </message>
    <message>
        <source>How much smoke the fireworks leave</source>
        <translation>花火が残す煙の量</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>終了時間</translation>
    </message>
    <message>
        <source>When the show ends; 0 is when the music is over and the sky is dark</source>
        <translation>ショーが終わる時間。0 では音楽が終わり、空が暗くなったとき</translation>
    </message>
    <message>
        <source>The whole show</source>
        <translation>ショー全体</translation>
    </message>
    <message>
        <source>The current preset</source>
        <translation>現在のプリセット</translation>
    </message>
    <message>
        <source>What</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>A preset is exported alone, framed to fit</source>
        <translation>プリセットは単独で、画面に収めてエクスポートされます</translation>
    </message>
    <message>
        <source>MP4 video, to share</source>
        <translation>MP4 動画（共有用）</translation>
    </message>
    <message>
        <source>WebM video, for the web</source>
        <translation>WebM 動画（ウェブ用）</translation>
    </message>
    <message>
        <source>ProRes 4444, for compositing</source>
        <translation>ProRes 4444（合成用）</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>PNG frames</source>
        <translation>PNG 連番</translation>
    </message>
    <message>
        <source>Sprite sheet, for games</source>
        <translation>スプライトシート（ゲーム用）</translation>
    </message>
    <message>
        <source>One PNG picture</source>
        <translation>PNG 画像 1 枚</translation>
    </message>
    <message>
        <source>WAV sound</source>
        <translation>WAV 音声</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Videos have the music and the effects</source>
        <translation>動画には音楽と効果音が入ります</translation>
    </message>
    <message>
        <source>360p, for GIFs</source>
        <translation>360p（GIF 用）</translation>
    </message>
    <message>
        <source>720p, for messages</source>
        <translation>720p（メッセージ用）</translation>
    </message>
    <message>
        <source>1080p, for screens and phones</source>
        <translation>1080p（画面・スマホ用）</translation>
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
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>In the aspect ratio of the show</source>
        <translation>ショーの縦横比に従います</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>ピクセル単位</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>30 suits most uses; 60 is smoother</source>
        <translation>通常は 30 で十分です。60 はより滑らかです</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>セルのサイズ</translation>
    </message>
    <message>
        <source>The width and height of each frame, in pixels</source>
        <translation>各フレームの幅と高さ（ピクセル）</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The frames are spread evenly over the time</source>
        <translation>フレームは時間内に均等に割り振られます</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>With its lift</source>
        <translation>上昇を含める</translation>
    </message>
    <message>
        <source>Starts at the launch, with the ground in the picture</source>
        <translation>地面を画面に入れ、打ち上げから始めます</translation>
    </message>
    <message>
        <source>With smoke</source>
        <translation>煙を含める</translation>
    </message>
    <message>
        <source>The smoke is lit by the burst</source>
        <translation>煙は花火の光に照らされます</translation>
    </message>
    <message>
        <source>Another number gives another shot of the same preset</source>
        <translation>数値を変えると、同じプリセットの別の一発になります</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Adds or removes positions, and spreads them evenly</source>
        <translation>位置を追加または削除し、等間隔に並べます</translation>
    </message>
    <message>
        <source>Speaker delay, ms</source>
        <translation>音の遅延 (ms)</translation>
    </message>
    <message>
        <source>Wireless speakers sound late, often by 200 ms. Raise this until the test bang and its flash come together</source>
        <translation>ワイヤレススピーカーは音が遅れます（多くは 200 ms）。テスト音と閃光が同時になるまで値を上げてください</translation>
    </message>
    <message>
        <source>Reduce flashing</source>
        <translation>点滅を抑える</translation>
    </message>
    <message>
        <source>Strobes burn steadily, and breaks and crackle are soft</source>
        <translation>点滅星は点滅せずに燃え、開発やクラックルの光は穏やかになります</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Over the show</source>
        <translation>ショーに重ねる</translation>
    </message>
    <message>
        <source>Over an empty sky</source>
        <translation>何もない空に</translation>
    </message>
    <message>
        <source>Fire live</source>
        <translation>ライブ打ち上げ</translation>
    </message>
    <message>
        <source>The keys 1 to 9 and clicks fire presets, and the right button draws rays</source>
        <translation>1～9 キーとクリックでプリセットを打ち上げ、右ボタンで光線を描きます</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>At the end the show starts again. Without this the screen stays black</source>
        <translation>ショーが終わると最初から繰り返します。オフでは画面が黒いままになります</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>すぐに</translation>
    </message>
    <message>
        <source>When I press Space</source>
        <translation>スペースキーで</translation>
    </message>
    <message>
        <source>By the clock</source>
        <translation>時刻を指定</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Until then the screen is black</source>
        <translation>それまで画面は黒いままです</translation>
    </message>
    <message>
        <source>Starry sky</source>
        <translation>星空</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <translation>画面比率</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>ばらつき</translation>
    </message>
    <message>
        <source>At 0 every shell is perfect. With more they are ragged, and differ in height, size and light</source>
        <translation>0 ではどの玉も完璧です。大きくすると形が崩れ、高さ・大きさ・明るさがばらつきます</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>時点</translation>
    </message>
    <message>
        <source>When the shutter closes</source>
        <translation>シャッターが閉じる時刻</translation>
    </message>
    <message>
        <source>Shutter time</source>
        <translation>露光時間</translation>
    </message>
    <message>
        <source>How long the shutter is open, up to 30 seconds</source>
        <translation>シャッターを開けておく時間(最長 30 秒)</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>構造物</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>構造物の種類</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>How many positions it carries</source>
        <translation>載せる位置の数</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>円弧</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>How the positions stand, as seen from above</source>
        <translation>上から見た位置の並び方</translation>
    </message>
    <message>
        <source>Positions are added or removed until there are so many</source>
        <translation>この数になるまで位置を追加または削除します</translation>
    </message>
    <message>
        <source>How many stand behind each other</source>
        <translation>前後に並ぶ数</translation>
    </message>
    <message>
        <source>From the leftmost to the rightmost</source>
        <translation>左端から右端まで</translation>
    </message>
    <message>
        <source>The positions get this name, with a number for their order</source>
        <translation>位置にはこの名前と順番の番号が付きます</translation>
    </message>
    <message>
        <source>Stands still</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Follows my keys</source>
        <translation>キーに従う</translation>
    </message>
    <message>
        <source>Follows the director</source>
        <translation>ディレクターに従う</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>The director films the show by itself. Over a photo the camera always stands still</source>
        <translation>ディレクターは自動でショーを撮影します。写真の上ではカメラは常に固定です</translation>
    </message>
    <message>
        <source>When the camera is there</source>
        <translation>カメラがそこに来る時刻</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>Where the camera stands</source>
        <translation>カメラの場所</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>注視点</translation>
    </message>
    <message>
        <source>What it looks at</source>
        <translation>カメラが見る点</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>レンズ</translation>
    </message>
    <message>
        <source>The angle from the top of the picture to the bottom</source>
        <translation>画面の上端から下端までの角度</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>カット</translation>
    </message>
    <message>
        <source>The camera rests at the key before, and then jumps to this one</source>
        <translation>カメラは前のキーで止まり、このキーに切り替わります</translation>
    </message>
    <message>
        <source>Lens shift</source>
        <translation>レンズシフト</translation>
    </message>
    <message>
        <source>Moves the picture up by this much of its height, and keeps upright things upright</source>
        <translation>画面を高さのこの割合だけ上にずらし、垂直なものを垂直に保ちます</translation>
    </message>
    <message>
        <source>The lean of the tube from the vertical; negative is to the left. A shell leans by 80° at most</source>
        <translation>筒の垂直からの傾き。負の値は左です。打ち上げ玉の傾きは最大80°です</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>前後の傾き</translation>
    </message>
    <message>
        <source>The lean of the tube toward the audience; negative is away from it</source>
        <translation>筒の観客側への傾き。負の値は奥側です</translation>
    </message>
    <message>
        <source>Painted foreground</source>
        <translation>塗った前景</translation>
    </message>
    <message>
        <source>The foreground as it was painted in the editor, as a PNG in Base64. It takes the place of the mask</source>
        <translation>エディターで塗った前景（Base64のPNG）。マスクの代わりに使われます</translation>
    </message>
    <message>
        <source>How far above the ground it stands</source>
        <translation>地面からの高さ</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>タワー</translation>
    </message>
    <message>
        <source>Big wheel</source>
        <translation>観覧車</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>台船</translation>
    </message>
    <message>
        <source>What positions call the structure</source>
        <translation>位置がこの構造物を指す名前</translation>
    </message>
    <message>
        <source>The length of a bridge or a barge, the height of a tower, or the diameter of a wheel</source>
        <translation>橋や台船の長さ、タワーの高さ、または観覧車の直径</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>How far its front is turned to the right</source>
        <translation>正面を右に回す角度</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>照明</translation>
    </message>
    <message>
        <source>The colour of its lamps; black turns them off</source>
        <translation>照明の色。黒にすると消灯します</translation>
    </message>
    <message>
        <source>Rows of the grid</source>
        <translation>格子の列数</translation>
    </message>
    <message>
        <source>At 0 the meteors fall straight down; with more they fly to the right</source>
        <translation>0 では流星が真下に落ち、大きいほど右へ飛びます</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast the fastest meteors fly</source>
        <translation>最も速い流星の速さ</translation>
    </message>
    <message>
        <source>How many meteors come in a second</source>
        <translation>1 秒あたりの流星の数</translation>
    </message>
    <message>
        <source>No: it bursts</source>
        <translation>なし（そのまま開く）</translation>
    </message>
    <message>
        <source>Along its strokes</source>
        <translation>線に沿って</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>左から</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>右から</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>上から</translation>
    </message>
    <message>
        <source>From the bottom</source>
        <translation>下から</translation>
    </message>
    <message>
        <source>From the centre</source>
        <translation>中心から</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>How long the stars stand still from their bloom time. They burn that much longer</source>
        <translation>開花時間から星が静止する長さ。その分だけ長く燃えます</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自転</translation>
    </message>
    <message>
        <source>How fast the figure turns while it holds, with its front going to the right</source>
        <translation>静止中に図形が回る速さ。手前側が右へ動きます</translation>
    </message>
    <message>
        <source>Write on</source>
        <translation>書き出す順</translation>
    </message>
    <message>
        <source>The stars light one after another where they stand, until the bloom time</source>
        <translation>開花時間までに、星がその場で順に点火します</translation>
    </message>
    <message>
        <source>Offset right</source>
        <translation>右へのずれ</translation>
    </message>
    <message>
        <source>How far to the right of the break the shape stands at bloom time</source>
        <translation>開花時に形が開発点からどれだけ右にあるか</translation>
    </message>
    <message>
        <source>Offset up</source>
        <translation>上へのずれ</translation>
    </message>
    <message>
        <source>How far above the break the shape stands at bloom time</source>
        <translation>開花時に形が開発点からどれだけ上にあるか</translation>
    </message>
    <message>
        <source>Offset front</source>
        <translation>手前へのずれ</translation>
    </message>
    <message>
        <source>How far toward the audience the shape stands at bloom time</source>
        <translation>開花時に形がどれだけ観客側にあるか</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>How the stars&apos; light, their size and the amount of their sparks change as they burn</source>
        <translation>燃える間に星の光、大きさ、火の粉の量がどう変わるか</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>The layer and its children are kept, but not fired</source>
        <translation>レイヤーとその子は残りますが、打ち上げられません</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火の粉</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>一定</translation>
    </message>
    <message>
        <source>Swell</source>
        <translation>だんだん強く</translation>
    </message>
    <message>
        <source>Die away</source>
        <translation>だんだん弱く</translation>
    </message>
    <message>
        <source>Vanish and return</source>
        <translation>消えて再び現れる</translation>
    </message>
    <message>
        <source>Start late</source>
        <translation>遅れて始まる</translation>
    </message>
    <message>
        <source>Last flare</source>
        <translation>最後に輝く</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>脈動</translation>
    </message>
    <message>
        <source>Held figures and solids</source>
        <translation>静止する図形と立体</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>管の太さ</translation>
    </message>
    <message>
        <source>The thickness of the torus&apos;s tube over its whole width</source>
        <translation>トーラス全体の幅に対する管の太さ</translation>
    </message>
    <message>
        <source>z(t)</source>
        <translation>z(t)</translation>
    </message>
    <message>
        <source>How far toward the audience each point is; without it the curve is flat</source>
        <translation>各点がどれだけ観客側にあるか。空なら曲線は平面です</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>自動調整</translation>
    </message>
    <message>
        <source>Breaks a long line, and keeps an automatic diameter inside the figure around the text</source>
        <translation>長い行を折り返し、自動の直径を文字を囲む図形の内側に収めます</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>稜線</translation>
    </message>
    <message>
        <source>Surface points</source>
        <translation>表面の点</translation>
    </message>
    <message>
        <source>Points on the model&apos;s surface; the stars take them from the first on</source>
        <translation>モデル表面の点。星は先頭から順に使います</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Extruded</source>
        <translation>押し出し</translation>
    </message>
    <message>
        <source>Turned on a lathe</source>
        <translation>回転体</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>立体化</translation>
    </message>
    <message>
        <source>Gives a flat figure depth, by drawing it out or by turning it about its upright axis</source>
        <translation>押し出すか縦軸のまわりに回して、平面の図形に奥行きを与えます</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>The extruded figure&apos;s depth over its diameter</source>
        <translation>直径に対する押し出しの奥行き</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Turns the front of the shape to the right</source>
        <translation>形の正面を右へ向けます</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Swaps the left and the right of the shape</source>
        <translation>形の左右を入れ替えます</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>トーラス</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>地球儀</translation>
    </message>
    <message>
        <source>Full heart</source>
        <translation>立体ハート</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>変化なし</translation>
    </message>
    <message>
        <source>Later sparks</source>
        <translation>後半の引き</translation>
    </message>
    <message>
        <source>The sparks that each star changes to, as a peony does that turns to glitter</source>
        <translation>星が途中から引く火の粉。キラに変わる牡丹などに使います</translation>
    </message>
    <message>
        <source>Change at</source>
        <translation>変化の時点</translation>
    </message>
    <message>
        <source>The share of the burn time after which the sparks change</source>
        <translation>火の粉が変わるまでの燃焼時間の割合</translation>
    </message>
    <message>
        <source>Later amount</source>
        <translation>後半の量</translation>
    </message>
    <message>
        <source>How dense the later trail is</source>
        <translation>後半の引きの濃さ</translation>
    </message>
    <message>
        <source>Later glitter</source>
        <translation>後半のキラ</translation>
    </message>
    <message>
        <source>The share of the later sparks that flash</source>
        <translation>後半の火の粉のうち光るものの割合</translation>
    </message>
    <message>
        <source>My own colours</source>
        <translation>自分の色</translation>
    </message>
    <message>
        <source>The colours of the draft. Cues are recoloured where no preset has them</source>
        <translation>下書きの色です。その色のプリセットがなければキューの色を変えます</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Each passage takes two of these</source>
        <translation>各パッセージはこのうち 2 色を使います</translation>
    </message>
    <message>
        <source>Keep my cues</source>
        <translation>自分のキューを残す</translation>
    </message>
    <message>
        <source>Works around the cues that you have placed or changed. Without this they are replaced</source>
        <translation>自分で置いたり変えたりしたキューを避けて作ります。オフにすると置き換えます</translation>
    </message>
    <message>
        <source>In seconds, or a bar and a beat such as 17|1</source>
        <translation>秒、または 17|1 のような小節と拍</translation>
    </message>
    <message>
        <source>Bars are whole; beats and seconds need not be</source>
        <translation>小節は整数です。拍と秒は端数でもかまいません</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>小節</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Without music, a beat is half a second</source>
        <translation>音楽がないとき、1 拍は 0.5 秒です</translation>
    </message>
    <message>
        <source>Move the music too</source>
        <translation>音楽も動かす</translation>
    </message>
    <message>
        <source>Cuts the song there, so that all cues keep their place in it</source>
        <translation>そこで曲を切り、すべてのキューが曲の同じ箇所に留まるようにします</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Those of the cues</source>
        <translation>キューの位置</translation>
    </message>
    <message>
        <source>The left half</source>
        <translation>左半分</translation>
    </message>
    <message>
        <source>The right half</source>
        <translation>右半分</translation>
    </message>
    <message>
        <source>The middle ones</source>
        <translation>中央寄り</translation>
    </message>
    <message>
        <source>The outer ones</source>
        <translation>両端寄り</translation>
    </message>
    <message>
        <source>Every other one</source>
        <translation>1 つおき</translation>
    </message>
    <message>
        <source>Those selected in the plan</source>
        <translation>平面図で選んだ位置</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>同時</translation>
    </message>
    <message>
        <source>Bouncing there and back</source>
        <translation>往復</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>交互</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>平行</translation>
    </message>
    <message>
        <source>Crossing fans</source>
        <translation>交差する扇</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>アーチ</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V 字</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>ばらばら</translation>
    </message>
    <message>
        <source>Where the cues are fired. They are copied where they are too few</source>
        <translation>キューを打ち上げる位置です。足りない分はコピーされます</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>One fan spreads over all positions. With crossing fans, each position has its own</source>
        <translation>扇はすべての位置にまたがります。交差する扇では位置ごとに扇になります</translation>
    </message>
    <message>
        <source>How far all lean to the right</source>
        <translation>すべてを右へ傾ける角度</translation>
    </message>
    <message>
        <source>How many each position fires at once. A crossing fan has two at least</source>
        <translation>各位置が同時に打つ数です。交差する扇では 2 発以上です</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>The line that the bursts make across the sky</source>
        <translation>開花が空に描く線</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>The height of the highest burst</source>
        <translation>最も高い開花の高さ</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>The height of the lowest burst</source>
        <translation>最も低い開花の高さ</translation>
    </message>
    <message>
        <source>The cues take these in turn. Without any they keep their own</source>
        <translation>キューはこの色を順に使います。色がなければ元の色のままです</translation>
    </message>
    <message>
        <source>Takes the place of the main colour, for this cue alone</source>
        <translation>このキューだけ主な色を置き換えます</translation>
    </message>
    <message>
        <source>Other colours</source>
        <translation>その他の色</translation>
    </message>
    <message>
        <source>Pairs of colours; the second of each takes the place of the first</source>
        <translation>色の組です。各組の 2 番目が 1 番目を置き換えます</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Swaps the left and the right of the pattern</source>
        <translation>パターンの左右を入れ替えます</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>ずらし</translation>
    </message>
    <message>
        <source>Moves the pattern by this many positions to the right. What passes one end comes in at the other</source>
        <translation>パターンをこの数の位置だけ右へずらします。端を越えた分は反対の端に回ります</translation>
    </message>
    <message>
        <source>At 200% each beat of the pattern takes two of the music</source>
        <translation>200% ではパターンの 1 拍が音楽の 2 拍になります</translation>
    </message>
    <message>
        <source>Composed</source>
        <translation>自動構成</translation>
    </message>
    <message>
        <source>Compose wrote it and nobody has changed it, so a new draft replaces it</source>
        <translation>自動構成が作ったまま変更されていないので、新しい下書きで置き換わります</translation>
    </message>
    <message>
        <source>The beats from the start of the block until the audience sees the cue</source>
        <translation>ブロックの始まりから観客にキューが見えるまでの拍数</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>玉</translation>
    </message>
    <message>
        <source>In cakes</source>
        <translation>連発</translation>
    </message>
    <message>
        <source>Comets</source>
        <translation>虎の尾</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>マイン</translation>
    </message>
    <message>
        <source>Fountains</source>
        <translation>噴水</translation>
    </message>
    <message>
        <source>How long the whole file is; it is measured when the song is loaded</source>
        <translation>ファイル全体の長さです。曲の読み込み時に測ります</translation>
    </message>
    <message>
        <source>How loud the song is</source>
        <translation>曲の音量</translation>
    </message>
    <message>
        <source>Leaves the song out, also of exports</source>
        <translation>曲を鳴らしません。書き出しにも入りません</translation>
    </message>
    <message>
        <source>The time of the show at which the song begins</source>
        <translation>曲が始まるショーの時刻</translation>
    </message>
    <message>
        <source>How far into the file the song begins</source>
        <translation>ファイルのどこから曲を始めるか</translation>
    </message>
    <message>
        <source>How far into the file the song ends; 0 is the end of the file</source>
        <translation>ファイルのどこで曲を終えるか。0 はファイルの終わりです</translation>
    </message>
    <message>
        <source>How long the song takes to come up</source>
        <translation>曲がフェードインする時間</translation>
    </message>
    <message>
        <source>How long the song takes to die away</source>
        <translation>曲がフェードアウトする時間</translation>
    </message>
    <message>
        <source>Beats doubtful</source>
        <translation>拍が不確か</translation>
    </message>
    <message>
        <source>The beats that were found may be wrong, and nobody has checked them</source>
        <translation>検出した拍は誤っているかもしれず、まだ確認されていません</translation>
    </message>
    <message>
        <source>What blocks call the pattern</source>
        <translation>ブロックがパターンを呼ぶ名前</translation>
    </message>
    <message>
        <source>A range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>並べ方</translation>
    </message>
    <message>
        <source>HAP, for VJ software</source>
        <translation>HAP（VJ ソフト向け）</translation>
    </message>
    <message>
        <source>OpenEXR frames, in linear light</source>
        <translation>OpenEXR 連番（リニア）</translation>
    </message>
    <message>
        <source>One OpenEXR picture</source>
        <translation>OpenEXR 画像 1 枚</translation>
    </message>
    <message>
        <source>USD points, for 3D programs</source>
        <translation>USD ポイント（3D ソフト向け）</translation>
    </message>
    <message>
        <source>The selected presets</source>
        <translation>選択したプリセット</translation>
    </message>
    <message>
        <source>All but MP4 and GIF can be transparent</source>
        <translation>MP4 と GIF 以外は透明にできます</translation>
    </message>
    <message>
        <source>The end dissolves into the start. Of a fountain or a flame, the steady part is taken</source>
        <translation>終わりが始まりに溶け込みます。噴水や炎は、安定して燃える部分を使います</translation>
    </message>
    <message>
        <source>With glow</source>
        <translation>グローあり</translation>
    </message>
    <message>
        <source>Leave it out to add your own when you composite</source>
        <translation>合成時に自分で加える場合は外します</translation>
    </message>
    <message>
        <source>Over the desktop</source>
        <translation>デスクトップの上に表示</translation>
    </message>
    <message>
        <source>Only the fireworks are seen, over all other windows, and clicks pass through them</source>
        <translation>花火だけがすべてのウィンドウの上に表示され、クリックは通り抜けます</translation>
    </message>
    <message>
        <source>In place of the cues and the music, a show that is composed as it goes, in the same scene</source>
        <translation>キューと音楽の代わりに、同じシーンでショーをその場で作り続けます</translation>
    </message>
    <message>
        <source>From a few shells at a time to a full sky</source>
        <translation>数発ずつから空いっぱいまで</translation>
    </message>
    <message>
        <source>Fill the wait</source>
        <translation>待ち時間を埋める</translation>
    </message>
    <message>
        <source>An endless show plays until shortly before the start</source>
        <translation>開始の直前までエンドレスのショーを流します</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>カウントダウン</translation>
    </message>
    <message>
        <source>The audience sees the time that is left</source>
        <translation>観客に残り時間を表示します</translation>
    </message>
    <message>
        <source>Frame follows</source>
        <translation>フレームを追従</translation>
    </message>
    <message>
        <source>The frame grows to hold the cues that you place. Setting it turns this off</source>
        <translation>置いたキューが収まるようにフレームが広がります。フレームを設定するとオフになります</translation>
    </message>
    <message>
        <source>Centre lines</source>
        <translation>中心線</translation>
    </message>
    <message>
        <source>One line of stars runs along the middle of each stroke</source>
        <translation>各画の中央に沿って星が一列に並びます</translation>
    </message>
    <message>
        <source>Stars cover the model&apos;s surface, in place of its lines</source>
        <translation>線の代わりにモデルの表面を星で覆います</translation>
    </message>
    <message>
        <source>The model&apos;s sharp edges, or a drawing of it from the front</source>
        <translation>モデルの鋭い辺、または正面から見た線画</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>太さ</translation>
    </message>
    <message>
        <source>How heavy the fire is, beside what suits the fineness of the figure</source>
        <translation>図形の細かさに合う太さを基準とした炎の太さ</translation>
    </message>
    <message>
        <source>Its own colours</source>
        <translation>元の色</translation>
    </message>
    <message>
        <source>Burns in</source>
        <translation>燃える色</translation>
    </message>
    <message>
        <source>Gold and silver take the place of the layer&apos;s colours, which are kept</source>
        <translation>金と銀はレイヤーの色の代わりになります。元の色は保持されます</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>星の頭</translation>
    </message>
    <message>
        <source>How bright the stars themselves are in their fire</source>
        <translation>炎の中での星そのものの明るさ</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>光の粉</translation>
    </message>
    <message>
        <source>The fine light that fills the line between the stars</source>
        <translation>星と星の間の線を埋める細かな光</translation>
    </message>
    <message>
        <source>Flames</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>The flames behind flying stars, and the tongues above held ones</source>
        <translation>飛ぶ星の後ろの炎と、静止した星の上に立つ炎</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>金の粒</translation>
    </message>
    <message>
        <source>The gold grains behind flying stars</source>
        <translation>飛ぶ星の後ろに残る金の粒</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>火の粉</translation>
    </message>
    <message>
        <source>The embers that rise from a held figure, and that a dying one crumbles into</source>
        <translation>静止した図形から立ちのぼり、消えるときに崩れて散る火の粉</translation>
    </message>
    <message>
        <source>Ropes</source>
        <translation>金の尾</translation>
    </message>
    <message>
        <source>Thick gold tails, which on a held figure point to a spot below it</source>
        <translation>太い金の尾。静止した図形では、その下の一点に向かいます</translation>
    </message>
    <message>
        <source>Darts</source>
        <translation>松葉</translation>
    </message>
    <message>
        <source>The forked sparks of a sparkler</source>
        <translation>線香花火のように枝分かれする火花</translation>
    </message>
    <message>
        <source>Drips</source>
        <translation>しずく</translation>
    </message>
    <message>
        <source>The gold rain that falls from the figure</source>
        <translation>図形から降る金の雨</translation>
    </message>
    <message>
        <source>Glints</source>
        <translation>きらめき</translation>
    </message>
    <message>
        <source>Fine sparks that flash</source>
        <translation>一瞬きらめく細かな火花</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>クラックル</translation>
    </message>
    <message>
        <source>Small flowers that pop all along the lines</source>
        <translation>線に沿ってはじける小さな花</translation>
    </message>
    <message>
        <source>Figure glow</source>
        <translation>図形の輝き</translation>
    </message>
    <message>
        <source>The mottled glow around the figure</source>
        <translation>図形を包むまだらな輝き</translation>
    </message>
    <message>
        <source>The share of the burn time that a change takes to cross the shape; below 0 it runs backward</source>
        <translation>色の変化が形を横切るのにかかる燃焼時間の割合。0 未満では逆向きに進みます</translation>
    </message>
    <message>
        <source>Round the clock</source>
        <translation>時計回り</translation>
    </message>
    <message>
        <source>Sweep runs</source>
        <translation>変化の進み方</translation>
    </message>
    <message>
        <source>The way in which a change of colour crosses the shape</source>
        <translation>色の変化が形の上を進む向き</translation>
    </message>
    <message>
        <source>Sweep angle</source>
        <translation>変化の角度</translation>
    </message>
    <message>
        <source>Turns the sweep anticlockwise. At 0 it starts from the left, or at twelve o&apos;clock</source>
        <translation>進む向きを反時計回りに回します。0 では左から、または 12 時の位置から始まります</translation>
    </message>
    <message>
        <source>Best moment</source>
        <translation>見せ場</translation>
    </message>
    <message>
        <source>How long after its cue&apos;s time the thumbnail shows the preset</source>
        <translation>サムネイルがプリセットを写す、キューの時刻からの時間</translation>
    </message>
    <message>
        <source>Petal width</source>
        <translation>花びらの幅</translation>
    </message>
    <message>
        <source>How broad each petal is</source>
        <translation>花びら 1 枚の幅</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>What the pack is called</source>
        <translation>パックの名前</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Who made the presets</source>
        <translation>プリセットの作者</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>What else people should know, such as how the presets may be used</source>
        <translation>利用条件など、ほかに伝えたいこと</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>一覧画像</translation>
    </message>
    <message>
        <source>A picture of the presets, as a JPEG in Base64</source>
        <translation>プリセットの画像（Base64 の JPEG）</translation>
    </message>
    <message>
        <source>Pick an arrangement first</source>
        <translation>先に並べ方を選びます</translation>
    </message>
    <message>
        <source>size, width, radius</source>
        <translation>サイズ, 幅, 半径</translation>
    </message>
    <message>
        <source>freeze, hang time, lancework</source>
        <translation>停止, 滞空, 枠仕掛け</translation>
    </message>
    <message>
        <source>Set a hold first</source>
        <translation>先に静止を設定します</translation>
    </message>
    <message>
        <source>handwriting, reveal, draw on</source>
        <translation>手書き, 書き順, 描き出し</translation>
    </message>
    <message>
        <source>Pick a shape of lines first</source>
        <translation>先に線の形を選びます</translation>
    </message>
    <message>
        <source>Add a change first</source>
        <translation>先に変化を追加します</translation>
    </message>
    <message>
        <source>Set a sweep first</source>
        <translation>先に時間差変化を設定します</translation>
    </message>
    <message>
        <source>color, hue, tint</source>
        <translation>カラー, 色相</translation>
    </message>
    <message>
        <source>Change “Colour by” first</source>
        <translation>先に「色分け」を変えます</translation>
    </message>
    <message>
        <source>color changing, transition, gradient</source>
        <translation>変化, 変色, グラデーション</translation>
    </message>
    <message>
        <source>ghost, wipe</source>
        <translation>ゴースト, ワイプ</translation>
    </message>
    <message>
        <source>duration, lifetime</source>
        <translation>持続時間, 寿命</translation>
    </message>
    <message>
        <source>blink, flicker, twinkle</source>
        <translation>点滅, またたき</translation>
    </message>
    <message>
        <source>altitude, elevation</source>
        <translation>高さ, 高度</translation>
    </message>
    <message>
        <source>prefire, rise time</source>
        <translation>プリファイア, 上昇時間</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>The pack that it came from, by which the library can be filtered</source>
        <translation>元のパック。ライブラリをこれで絞り込めます</translation>
    </message>
    <message>
        <source>Only an extruded body has one</source>
        <translation>押し出しの場合のみ</translation>
    </message>
    <message>
        <source>Pick later sparks first</source>
        <translation>先に後半の引きを選びます</translation>
    </message>
    <message>
        <source>flitter, sparkle</source>
        <translation>キラキラ, ラメ</translation>
    </message>
    <message>
        <source>Pick a kind of sparks first</source>
        <translation>先に火花の種類を選びます</translation>
    </message>
    <message>
        <source>tail, trail, comet</source>
        <translation>尾, 引き, コメット</translation>
    </message>
    <message>
        <source>Photo zoom</source>
        <translation>写真の拡大</translation>
    </message>
    <message>
        <source>At 100% the photo just fills the picture</source>
        <translation>100% で写真がちょうど画面を満たします</translation>
    </message>
    <message>
        <source>Crop across</source>
        <translation>切り抜き左右</translation>
    </message>
    <message>
        <source>Which part of the photo is shown, from its left edge to its right</source>
        <translation>写真のどの部分を見せるか（左端から右端まで）</translation>
    </message>
    <message>
        <source>Crop up</source>
        <translation>切り抜き上下</translation>
    </message>
    <message>
        <source>Which part of the photo is shown, from its lower edge to its upper</source>
        <translation>写真のどの部分を見せるか（下端から上端まで）</translation>
    </message>
    <message>
        <source>motion blur, persistence</source>
        <translation>モーションブラー, 残像</translation>
    </message>
    <message>
        <source>bloom, halo</source>
        <translation>ブルーム, ハロー</translation>
    </message>
    <message>
        <source>The colours of this show, which every colour picker offers</source>
        <translation>このショーの色。どのカラーピッカーにも表示されます</translation>
    </message>
    <message>
        <source>Improvise for ever</source>
        <translation>即興で続ける</translation>
    </message>
    <message>
        <source>Each curve starts again after its last key</source>
        <translation>各カーブは最後のキーの後で最初に戻ります</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>なめらか</translation>
    </message>
    <message>
        <source>The curves bend through their keys, and have no corners</source>
        <translation>カーブは角を作らずにキーを通ります</translation>
    </message>
    <message>
        <source>On the beats</source>
        <translation>拍に合わせる</translation>
    </message>
    <message>
        <source>The times of the keys are beats of the show&apos;s music, and not seconds</source>
        <translation>キーの時刻は秒ではなく、ショーの音楽の拍です</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>拡大率</translation>
    </message>
    <message>
        <source>The size of the figure over time, about its middle</source>
        <translation>中心を基準にした図形の大きさの時間変化</translation>
    </message>
    <message>
        <source>How far the figure has turned anticlockwise over time</source>
        <translation>図形の反時計回りの回転の時間変化</translation>
    </message>
    <message>
        <source>How far its front has turned to the right over time</source>
        <translation>正面が右を向く角度の時間変化</translation>
    </message>
    <message>
        <source>How far its top has leaned away from the audience over time</source>
        <translation>上端が観客と反対側へ傾く角度の時間変化</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>How far the figure has moved to the right over time</source>
        <translation>図形が右へ動く距離の時間変化</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>How far the figure has moved up over time</source>
        <translation>図形が上へ動く距離の時間変化</translation>
    </message>
    <message>
        <source>Move front</source>
        <translation>手前へ移動</translation>
    </message>
    <message>
        <source>How far the figure has moved toward the audience over time</source>
        <translation>図形が観客側へ動く距離の時間変化</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折り</translation>
    </message>
    <message>
        <source>How far its two halves have swung forward over time, as wings do</source>
        <translation>左右の半分が翼のように手前へ振れる角度の時間変化</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>なびく</translation>
    </message>
    <message>
        <source>The height of the waves that run through it from the left, as a share of its diameter</source>
        <translation>左から伝わる波の高さ（直径に対する割合）</translation>
    </message>
    <message>
        <source>Set “Emit for” first</source>
        <translation>先に「放出時間」を設定</translation>
    </message>
    <message>
        <source>Figures that move and morph</source>
        <translation>動く図形・変形する図形</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流れる</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>渦を巻く</translation>
    </message>
    <message>
        <source>Burst and gather</source>
        <translation>散って集まる</translation>
    </message>
    <message>
        <source>The stars</source>
        <translation>星の動き</translation>
    </message>
    <message>
        <source>How the stars get here from the figure before</source>
        <translation>前の図形から星がどのように移ってくるか</translation>
    </message>
    <message>
        <source>morph, transform, turn into</source>
        <translation>モーフ, 変形, 変身</translation>
    </message>
    <message>
        <source>Travel time</source>
        <translation>移動時間</translation>
    </message>
    <message>
        <source>How long the stars take from the figure before to this one</source>
        <translation>星が前の図形からこの図形へ移るのにかかる時間</translation>
    </message>
    <message>
        <source>Give it arms first</source>
        <translation>先に腕の数を設定</translation>
    </message>
    <message>
        <source>The stars leave from the ends of this many turning arms, and the shape turns with them</source>
        <translation>この本数の回転する腕の先から星が出て、形も一緒に回ります</translation>
    </message>
    <message>
        <source>Catherine wheel, pinwheel, sun</source>
        <translation>回転花火, 車花火, 火車</translation>
    </message>
    <message>
        <source>Arm length</source>
        <translation>腕の長さ</translation>
    </message>
    <message>
        <source>How far from the hub the stars leave</source>
        <translation>軸から星が出る位置までの距離</translation>
    </message>
    <message>
        <source>Turning speed</source>
        <translation>回転の速さ</translation>
    </message>
    <message>
        <source>How fast the wheel turns anticlockwise; at 0 it is a fixed sun</source>
        <translation>反時計回りに回る速さ。0 では回りません</translation>
    </message>
    <message>
        <source>Hub height</source>
        <translation>軸の高さ</translation>
    </message>
    <message>
        <source>How far the hub is above the place where the stars would leave</source>
        <translation>本来星が出る位置から軸までの高さ</translation>
    </message>
    <message>
        <source>The figure beats as a heart does</source>
        <translation>図形が心臓のように脈打ちます</translation>
    </message>
    <message>
        <source>Flap</source>
        <translation>羽ばたく</translation>
    </message>
    <message>
        <source>Its two halves flap as wings do</source>
        <translation>左右の半分が翼のように羽ばたきます</translation>
    </message>
    <message>
        <source>It waves as a flag does</source>
        <translation>旗のようになびきます</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>揺れる</translation>
    </message>
    <message>
        <source>It sways from side to side</source>
        <translation>左右に揺れます</translation>
    </message>
    <message>
        <source>It circles round its place</source>
        <translation>その場の周りを回ります</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>昇る</translation>
    </message>
    <message>
        <source>It floats upward</source>
        <translation>上へ浮かんでいきます</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>鼓動</translation>
    </message>
    <message>
        <source>How far from the site the audience stands. From afar, fireworks are duller and quieter</source>
        <translation>観客から打ち上げ場所までの距離。遠いほど花火の音はこもって小さくなります</translation>
    </message>
    <message>
        <source>One of each group</source>
        <translation>各グループから一つ</translation>
    </message>
    <message>
        <source>Only in group</source>
        <translation>グループを限定</translation>
    </message>
    <message>
        <source>The name of a group of positions to stay within</source>
        <translation>この名前のグループの位置だけを使います</translation>
    </message>
    <message>
        <source>None: only a marker</source>
        <translation>なし（マーカーのみ）</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>静か</translation>
    </message>
    <message>
        <source>Groove</source>
        <translation>グルーヴ</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>盛り上がり</translation>
    </message>
    <message>
        <source>False finale</source>
        <translation>仮のフィナーレ</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>暗転</translation>
    </message>
    <message>
        <source>My figure</source>
        <translation>自分の図形</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>フィナーレ</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>What Compose fires from here to the next marker that has a role</source>
        <translation>ここから役割のある次のマーカーまで、自動構成が何を打ち上げるか</translation>
    </message>
    <message>
        <source>How much Compose fires in this section</source>
        <translation>自動構成がこのセクションで打ち上げる量</translation>
    </message>
    <message>
        <source>The main colour of this section, and a second one</source>
        <translation>このセクションの主な色と二つ目の色</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>The time of each chord, crash or entry that deserves an accent</source>
        <translation>アクセントに値する和音、シンバル、入りの時刻</translation>
    </message>
    <message>
        <source>Doubtful stretches</source>
        <translation>不確かな区間</translation>
    </message>
    <message>
        <source>The start and the end of each stretch whose beats may be wrong</source>
        <translation>拍が誤っている可能性のある各区間の始めと終わり</translation>
    </message>
    <message>
        <source>The group of its positions</source>
        <translation>位置のグループ名</translation>
    </message>
    <message>
        <source>Whether it may fire shells</source>
        <translation>玉を打ち上げてよいか</translation>
    </message>
    <message>
        <source>Cakes</source>
        <translation>連発</translation>
    </message>
    <message>
        <source>Whether it may fire cakes and candles</source>
        <translation>連発や乱玉を打ち上げてよいか</translation>
    </message>
    <message>
        <source>Comets and mines</source>
        <translation>虎の尾とマイン</translation>
    </message>
    <message>
        <source>Whether it may fire comets and mines</source>
        <translation>虎の尾やマインを打ち上げてよいか</translation>
    </message>
    <message>
        <source>Whether it may fire fountains and wheels</source>
        <translation>噴水や回転花火を使ってよいか</translation>
    </message>
    <message>
        <source>Largest calibre</source>
        <translation>最大口径</translation>
    </message>
    <message>
        <source>The largest calibre that it may fire</source>
        <translation>打ち上げてよい最大の口径</translation>
    </message>
    <message>
        <source>Most shells</source>
        <translation>玉の上限</translation>
    </message>
    <message>
        <source>The most shells in the whole show; 0 is no limit</source>
        <translation>ショー全体の玉の最大数。0 は無制限です</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>The most that the whole show may cost, by the prices in the summary; 0 is no limit</source>
        <translation>集計の価格によるショー全体の費用の上限。0 は無制限です</translation>
    </message>
    <message>
        <source>by calibre</source>
        <translation>口径別</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>What one cue of it costs; at 0, the prices by calibre in the summary hold</source>
        <translation>キュー一つの価格。0 のときは集計の口径別の価格を使います</translation>
    </message>
    <message>
        <source>What exports call the view</source>
        <translation>エクスポートで使う視点の名前</translation>
    </message>
    <message>
        <source>Films from</source>
        <translation>撮影開始</translation>
    </message>
    <message>
        <source>When the director or the keys cut to this view</source>
        <translation>自動カメラやキーがこの視点に切り替わる時刻</translation>
    </message>
    <message>
        <source>Films until</source>
        <translation>撮影終了</translation>
    </message>
    <message>
        <source>When they take over again</source>
        <translation>元のカメラに戻る時刻</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>セット</translation>
    </message>
    <message>
        <source>The name of the set with which it is muted, soloed and locked</source>
        <translation>一緒にミュート、ソロ、ロックされるセットの名前</translation>
    </message>
    <message>
        <source>What cues call the set</source>
        <translation>キューが指すセットの名前</translation>
    </message>
    <message>
        <source>Its cues are saved, but not fired, exported or counted</source>
        <translation>キューは保存されますが、打ち上げ、エクスポート、集計はされません</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>ソロ</translation>
    </message>
    <message>
        <source>Only the cues of soloed sets are fired</source>
        <translation>ソロのセットのキューだけが打ち上げられます</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>No edit may change what it fires</source>
        <translation>どの編集でも打ち上げ内容は変更できません</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>別案</translation>
    </message>
    <message>
        <source>Choosing it mutes the other alternatives of its section</source>
        <translation>選ぶと同じセクションのほかの別案はミュートされます</translation>
    </message>
    <message>
        <source>The largest calibre that has this price</source>
        <translation>この価格が適用される最大の口径</translation>
    </message>
    <message>
        <source>What one shot costs, if its preset has no price</source>
        <translation>プリセットに価格がないときの一発の価格</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>通貨</translation>
    </message>
    <message>
        <source>What follows each price, such as € or USD</source>
        <translation>価格の後に付く文字（円、USD など）</translation>
    </message>
    <message>
        <source>The large line</source>
        <translation>大きい行</translation>
    </message>
    <message>
        <source>Second line</source>
        <translation>二行目</translation>
    </message>
    <message>
        <source>A smaller line under it, such as the place and the date</source>
        <translation>その下の小さい行（場所や日付など）</translation>
    </message>
    <message>
        <source>Title card</source>
        <translation>タイトル画面</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>End card</source>
        <translation>エンド画面</translation>
    </message>
    <message>
        <source>In the corner</source>
        <translation>隅に表示</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>A title card fades from black, and an end card to black</source>
        <translation>タイトル画面は黒から現れ、エンド画面は黒へ消えます</translation>
    </message>
    <message>
        <source>When it starts to appear</source>
        <translation>表示が始まる時刻</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持続時間</translation>
    </message>
    <message>
        <source>How long it is there, with its fades</source>
        <translation>フェードを含む表示時間</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>How long it takes to appear, and to go</source>
        <translation>現れるときと消えるときにかかる時間</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>ロゴ</translation>
    </message>
    <message>
        <source>A PNG of up to 1024 pixels a side, in Base64</source>
        <translation>一辺 1024 ピクセルまでの PNG（Base64）</translation>
    </message>
    <message>
        <source>any</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>File size in MB</source>
        <translation>ファイルサイズ (MB)</translation>
    </message>
    <message>
        <source>The video is made a little smaller than this, as for a message or an upload</source>
        <translation>メッセージやアップロード用に、これより少し小さい動画にします</translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <source>Far left</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Far right</source>
        <translation>右端</translation>
    </message>
    <message>
        <source>Live rays</source>
        <translation>ライブ光線</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>マーカー %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>Countdown %1</source>
        <translation>カウントダウン %1</translation>
    </message>
    <message>
        <source>No description</source>
        <translation>記述なし</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>チャンネル %1</translation>
    </message>
    <message>
        <source>Module %1</source>
        <translation>モジュール %1</translation>
    </message>
    <message>
        <source>New shell</source>
        <translation>新しい玉</translation>
    </message>
    <message>
        <source>Red Peony</source>
        <translation>紅牡丹</translation>
    </message>
    <message>
        <source>Gold Chrysanthemum</source>
        <translation>金菊</translation>
    </message>
    <message>
        <source>Gold Willow</source>
        <translation>金柳</translation>
    </message>
    <message>
        <source>Pink Heart</source>
        <translation>ピンクのハート</translation>
    </message>
    <message>
        <source>Blue Peony with Gold Pistil</source>
        <translation>金芯青牡丹</translation>
    </message>
    <message>
        <source>Pistil</source>
        <translation>芯</translation>
    </message>
    <message>
        <source>Thousand Flowers</source>
        <translation>千輪</translation>
    </message>
    <message>
        <source>Inserts</source>
        <translation>小玉</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>小花</translation>
    </message>
    <message>
        <source>Gold Palm</source>
        <translation>金椰子</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝶</translation>
    </message>
    <message>
        <source>Gold Comet Fan Cake</source>
        <translation>金虎の尾の扇連発</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>虎の尾</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>土星</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>惑星</translation>
    </message>
    <message>
        <source>Gold Fountain</source>
        <translation>金の噴水</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>噴き出し</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>光線</translation>
    </message>
    <message>
        <source>Green Peony</source>
        <translation>緑牡丹</translation>
    </message>
    <message>
        <source>Blue Peony</source>
        <translation>青牡丹</translation>
    </message>
    <message>
        <source>Purple Peony</source>
        <translation>紫牡丹</translation>
    </message>
    <message>
        <source>Silver Peony</source>
        <translation>銀牡丹</translation>
    </message>
    <message>
        <source>Red to Green Peony</source>
        <translation>紅緑変化牡丹</translation>
    </message>
    <message>
        <source>Red to White to Blue Peony</source>
        <translation>紅白青変化牡丹</translation>
    </message>
    <message>
        <source>Variegated Peony</source>
        <translation>彩色牡丹</translation>
    </message>
    <message>
        <source>Half and Half Peony</source>
        <translation>染め分け牡丹</translation>
    </message>
    <message>
        <source>Rainbow Peony</source>
        <translation>虹色牡丹</translation>
    </message>
    <message>
        <source>Lucky Dip Peony</source>
        <translation>お楽しみ牡丹</translation>
    </message>
    <message>
        <source>Red Peony with Green Pistil</source>
        <translation>緑芯紅牡丹</translation>
    </message>
    <message>
        <source>Double Pistil Chrysanthemum</source>
        <translation>八重芯菊</translation>
    </message>
    <message>
        <source>Inner pistil</source>
        <translation>内側の芯</translation>
    </message>
    <message>
        <source>Silver Chrysanthemum</source>
        <translation>銀菊</translation>
    </message>
    <message>
        <source>Silver Chrysanthemum with Purple Tips</source>
        <translation>銀菊先紫</translation>
    </message>
    <message>
        <source>Chrysanthemum to Blue</source>
        <translation>菊先青</translation>
    </message>
    <message>
        <source>Red Dahlia</source>
        <translation>紅ダリア</translation>
    </message>
    <message>
        <source>Lemon Dahlia with Purple Pistil</source>
        <translation>紫芯レモンダリア</translation>
    </message>
    <message>
        <source>Ghost Peony</source>
        <translation>時間差牡丹</translation>
    </message>
    <message>
        <source>Gold Spider</source>
        <translation>金スパイダー</translation>
    </message>
    <message>
        <source>Silver Spider</source>
        <translation>銀スパイダー</translation>
    </message>
    <message>
        <source>Titanium Salute</source>
        <translation>チタン雷</translation>
    </message>
    <message>
        <source>Silver Willow</source>
        <translation>銀柳</translation>
    </message>
    <message>
        <source>Willow with Green Tips</source>
        <translation>柳先緑</translation>
    </message>
    <message>
        <source>Willow with Blue Pistil</source>
        <translation>青芯柳</translation>
    </message>
    <message>
        <source>Brocade Crown</source>
        <translation>錦冠</translation>
    </message>
    <message>
        <source>Nishiki Kamuro</source>
        <translation>錦冠菊</translation>
    </message>
    <message>
        <source>Silver Kamuro</source>
        <translation>銀冠</translation>
    </message>
    <message>
        <source>Brocade Crown to Red</source>
        <translation>錦冠先紅</translation>
    </message>
    <message>
        <source>Brocade with Strobe Pistil</source>
        <translation>点滅芯錦冠</translation>
    </message>
    <message>
        <source>Silver Palm</source>
        <translation>銀椰子</translation>
    </message>
    <message>
        <source>Red Tip Coconut</source>
        <translation>椰子先紅</translation>
    </message>
    <message>
        <source>Crackling Palm</source>
        <translation>クラックル椰子</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>クラックル</translation>
    </message>
    <message>
        <source>Gold Horsetail</source>
        <translation>金の馬の尾</translation>
    </message>
    <message>
        <source>Silver Horsetail with Red Tips</source>
        <translation>銀の馬の尾先紅</translation>
    </message>
    <message>
        <source>Aerial Waterfall</source>
        <translation>空中ナイアガラ</translation>
    </message>
    <message>
        <source>Time Rain</source>
        <translation>時雨</translation>
    </message>
    <message>
        <source>Red Falling Leaves</source>
        <translation>紅葉落</translation>
    </message>
    <message>
        <source>Variegated Falling Leaves</source>
        <translation>彩色葉落</translation>
    </message>
    <message>
        <source>Green Ring</source>
        <translation>緑の輪</translation>
    </message>
    <message>
        <source>Blue Ellipse</source>
        <translation>青の楕円</translation>
    </message>
    <message>
        <source>Purple Rose</source>
        <translation>紫のバラ</translation>
    </message>
    <message>
        <source>Double Ring</source>
        <translation>二重の輪</translation>
    </message>
    <message>
        <source>Tilted Gold Ring</source>
        <translation>傾いた金の輪</translation>
    </message>
    <message>
        <source>Atomic Rings</source>
        <translation>原子の輪</translation>
    </message>
    <message>
        <source>Nucleus</source>
        <translation>原子核</translation>
    </message>
    <message>
        <source>Heart in a Heart</source>
        <translation>二重ハート</translation>
    </message>
    <message>
        <source>Five-Pointed Star</source>
        <translation>五角星</translation>
    </message>
    <message>
        <source>Star in a Ring</source>
        <translation>輪の中の星</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六角形</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>渦巻き</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>銀河</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>らせん</translation>
    </message>
    <message>
        <source>Sea Star</source>
        <translation>ヒトデ</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>ひまわり</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>花びら</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>種</translation>
    </message>
    <message>
        <source>Smiley Face</source>
        <translation>スマイル</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪の結晶</translation>
    </message>
    <message>
        <source>White Strobe</source>
        <translation>白点滅</translation>
    </message>
    <message>
        <source>Red Strobe</source>
        <translation>紅点滅</translation>
    </message>
    <message>
        <source>Green Strobe Willow</source>
        <translation>緑点滅柳</translation>
    </message>
    <message>
        <source>Gold Glitter</source>
        <translation>金キラ</translation>
    </message>
    <message>
        <source>White Glitter</source>
        <translation>白キラ</translation>
    </message>
    <message>
        <source>Dragon Eggs</source>
        <translation>ドラゴンエッグ</translation>
    </message>
    <message>
        <source>Red Peony to Crackle</source>
        <translation>紅牡丹先割</translation>
    </message>
    <message>
        <source>Crackling Chrysanthemum</source>
        <translation>クラックル菊</translation>
    </message>
    <message>
        <source>Gold Crossette</source>
        <translation>金分砲</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Red Crossette</source>
        <translation>紅分砲</translation>
    </message>
    <message>
        <source>Green to Purple Crossette</source>
        <translation>緑紫変化分砲</translation>
    </message>
    <message>
        <source>Silver Fish</source>
        <translation>銀遊星</translation>
    </message>
    <message>
        <source>Green Fish</source>
        <translation>緑遊星</translation>
    </message>
    <message>
        <source>Gold Bees</source>
        <translation>金蜂</translation>
    </message>
    <message>
        <source>Silver Tourbillon</source>
        <translation>銀渦</translation>
    </message>
    <message>
        <source>Blue Peony with Gold Tourbillons</source>
        <translation>金渦入り青牡丹</translation>
    </message>
    <message>
        <source>Tourbillons</source>
        <translation>渦</translation>
    </message>
    <message>
        <source>Gold Shell of Shells</source>
        <translation>金千輪</translation>
    </message>
    <message>
        <source>Gold Comet</source>
        <translation>金虎の尾</translation>
    </message>
    <message>
        <source>Silver Tail Red Comet</source>
        <translation>銀引き紅虎の尾</translation>
    </message>
    <message>
        <source>Silver Comet</source>
        <translation>銀虎の尾</translation>
    </message>
    <message>
        <source>Silver Tail Green Comet</source>
        <translation>銀引き緑虎の尾</translation>
    </message>
    <message>
        <source>Gold Tail Blue Comet</source>
        <translation>金引き青虎の尾</translation>
    </message>
    <message>
        <source>Whistling Comet</source>
        <translation>笛付き虎の尾</translation>
    </message>
    <message>
        <source>Crossette Comet</source>
        <translation>分砲虎の尾</translation>
    </message>
    <message>
        <source>Red Mine</source>
        <translation>紅マイン</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>マイン</translation>
    </message>
    <message>
        <source>Green Mine</source>
        <translation>緑マイン</translation>
    </message>
    <message>
        <source>Blue Mine</source>
        <translation>青マイン</translation>
    </message>
    <message>
        <source>Purple Mine</source>
        <translation>紫マイン</translation>
    </message>
    <message>
        <source>Silver Mine</source>
        <translation>銀マイン</translation>
    </message>
    <message>
        <source>Gold Glitter Mine</source>
        <translation>金キラマイン</translation>
    </message>
    <message>
        <source>Blue Mine with Silver Comets</source>
        <translation>銀虎の尾入り青マイン</translation>
    </message>
    <message>
        <source>Crackling Mine</source>
        <translation>クラックルマイン</translation>
    </message>
    <message>
        <source>Silver Gerb</source>
        <translation>銀の噴水</translation>
    </message>
    <message>
        <source>Fountain with Blue Pearls</source>
        <translation>青星入り噴水</translation>
    </message>
    <message>
        <source>Pearls</source>
        <translation>色星</translation>
    </message>
    <message>
        <source>Red Flame</source>
        <translation>紅の炎</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>Green Flame</source>
        <translation>緑の炎</translation>
    </message>
    <message>
        <source>Ground Strobe</source>
        <translation>地上点滅</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>点滅</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>ナイアガラ</translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation>幕</translation>
    </message>
    <message>
        <source>Mine to Red Peony</source>
        <translation>マイン付き紅牡丹</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Red and Blue Z Cake</source>
        <translation>紅青 Z 連発</translation>
    </message>
    <message>
        <source>Brocade V Cake</source>
        <translation>錦 V 連発</translation>
    </message>
    <message>
        <source>Strobe and Palm W Cake</source>
        <translation>点滅・椰子 W 連発</translation>
    </message>
    <message>
        <source>Palm</source>
        <translation>椰子</translation>
    </message>
    <message>
        <source>Silver X Cake</source>
        <translation>銀 X 連発</translation>
    </message>
    <message>
        <source>Crackling Finale Cake</source>
        <translation>クラックルのフィナーレ連発</translation>
    </message>
    <message>
        <source>Roman Candle</source>
        <translation>乱玉</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>単発の色星</translation>
    </message>
    <message>
        <source>Gold Comet Candle</source>
        <translation>金虎の尾の乱玉</translation>
    </message>
    <message>
        <source>Meteor Shower</source>
        <translation>流星群</translation>
    </message>
    <message>
        <source>Meteors</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Golden Meteors</source>
        <translation>金の流星</translation>
    </message>
    <message>
        <source>Heart Rays</source>
        <translation>ハートの光線</translation>
    </message>
    <message>
        <source>Infinity Rays</source>
        <translation>無限大の光線</translation>
    </message>
    <message>
        <source>Demo: Night on the lake</source>
        <translation>デモ：湖の夜</translation>
    </message>
    <message>
        <source>Inner left</source>
        <translation>左中</translation>
    </message>
    <message>
        <source>Inner right</source>
        <translation>右中</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>オープニング</translation>
    </message>
    <message>
        <source>Blue and silver</source>
        <translation>青と銀</translation>
    </message>
    <message>
        <source>Willows</source>
        <translation>柳</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>彩り</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>フィナーレ</translation>
    </message>
    <message>
        <source>Sapphire Peony</source>
        <translation>サファイア牡丹</translation>
    </message>
    <message>
        <source>Tall Gold Comet</source>
        <translation>高い金虎の尾</translation>
    </message>
    <message>
        <source>Tall Silver Comet</source>
        <translation>高い銀虎の尾</translation>
    </message>
    <message>
        <source>Wedding</source>
        <translation>結婚式</translation>
    </message>
    <message>
        <source>The rings</source>
        <translation>指輪</translation>
    </message>
    <message>
        <source>Love</source>
        <translation>愛</translation>
    </message>
    <message>
        <source>Blush Peony</source>
        <translation>桜色牡丹</translation>
    </message>
    <message>
        <source>New Year countdown</source>
        <translation>新年カウントダウン</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>午前 0 時</translation>
    </message>
    <message>
        <source>Happy New Year</source>
        <translation>新年おめでとう</translation>
    </message>
    <message>
        <source>Meteor shower over a skyline</source>
        <translation>街の上の流星群</translation>
    </message>
    <message>
        <source>Japanese display</source>
        <translation>日本の花火大会</translation>
    </message>
    <message>
        <source>Single shells</source>
        <translation>単発打ち上げ</translation>
    </message>
    <message>
        <source>Star mine</source>
        <translation>スターマイン</translation>
    </message>
    <message>
        <source>Niagara and crowns</source>
        <translation>ナイアガラと冠</translation>
    </message>
    <message>
        <source>Yaeshin Kiku, Green</source>
        <translation>八重芯菊（緑）</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Yaeshin Kiku, Purple</source>
        <translation>八重芯菊（紫）</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>Script %1</source>
        <translation>スクリプト %1</translation>
    </message>
    <message>
        <source>Gold Comet Fan</source>
        <translation>金の虎の尾の扇</translation>
    </message>
    <message>
        <source>Small Peony</source>
        <translation>小さな牡丹</translation>
    </message>
    <message>
        <source>Small Brocade</source>
        <translation>小さな錦冠</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>タワー</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>観覧車</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>台船</translation>
    </message>
    <message>
        <source>New Year on the harbour</source>
        <translation>港のニューイヤー</translation>
    </message>
    <message>
        <source>Barge A</source>
        <translation>台船A</translation>
    </message>
    <message>
        <source>Barge B</source>
        <translation>台船B</translation>
    </message>
    <message>
        <source>Barge C</source>
        <translation>台船C</translation>
    </message>
    <message>
        <source>Barge D</source>
        <translation>台船D</translation>
    </message>
    <message>
        <source>Wheel Silver Comets</source>
        <translation>観覧車の銀のトラ</translation>
    </message>
    <message>
        <source>Wheel Red Comets</source>
        <translation>観覧車の紅のトラ</translation>
    </message>
    <message>
        <source>Wheel Blue Comets</source>
        <translation>観覧車の青のトラ</translation>
    </message>
    <message>
        <source>Bridge Waterfall</source>
        <translation>橋のナイアガラ</translation>
    </message>
    <message>
        <source>Falls</source>
        <translation>滝</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Lemon</source>
        <translation>レモン</translation>
    </message>
    <message>
        <source>Aqua</source>
        <translation>水色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>銀</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Triple Pistil Chrysanthemum</source>
        <translation>三重芯菊</translation>
    </message>
    <message>
        <source>Outer pistil</source>
        <translation>外芯</translation>
    </message>
    <message>
        <source>Middle pistil</source>
        <translation>中芯</translation>
    </message>
    <message>
        <source>Quadruple Pistil Chrysanthemum</source>
        <translation>四重芯菊</translation>
    </message>
    <message>
        <source>Second pistil</source>
        <translation>第二の芯</translation>
    </message>
    <message>
        <source>Third pistil</source>
        <translation>第三の芯</translation>
    </message>
    <message>
        <source>Vanishing Peony</source>
        <translation>消え牡丹</translation>
    </message>
    <message>
        <source>Swelling Orange Dahlia</source>
        <translation>ふくらむ橙ダリア</translation>
    </message>
    <message>
        <source>Gold to Silver Willow</source>
        <translation>金先銀柳</translation>
    </message>
    <message>
        <source>Happy Birthday</source>
        <translation>ハッピーバースデー</translation>
    </message>
    <message>
        <source>I Love You</source>
        <translation>アイラブユー</translation>
    </message>
    <message>
        <source>Spinning Globe</source>
        <translation>回る地球儀</translation>
    </message>
    <message>
        <source>Spinning Cube</source>
        <translation>回る立方体</translation>
    </message>
    <message>
        <source>Gold Torus</source>
        <translation>金のトーラス</translation>
    </message>
    <message>
        <source>Full Heart</source>
        <translation>立体ハート</translation>
    </message>
    <message>
        <source>Beating Heart</source>
        <translation>鼓動するハート</translation>
    </message>
    <message>
        <source>Trefoil Knot</source>
        <translation>三葉結び目</translation>
    </message>
    <message>
        <source>Solid Star</source>
        <translation>立体の星</translation>
    </message>
    <message>
        <source>Champagne Glass</source>
        <translation>シャンパングラス</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>グラス</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>泡</translation>
    </message>
    <message>
        <source>Christmas Tree</source>
        <translation>クリスマスツリー</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Bow of Hearts</source>
        <translation>ハートのリボン</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <translation>リボン</translation>
    </message>
    <message>
        <source>Wedding Rings</source>
        <translation>結婚指輪</translation>
    </message>
    <message>
        <source>Lucky Clover</source>
        <translation>四つ葉のクローバー</translation>
    </message>
    <message>
        <source>Cat Face</source>
        <translation>猫の顔</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>顔</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>目</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>ひげ</translation>
    </message>
    <message>
        <source>Good Night Lancework</source>
        <translation>枠仕掛け「Good Night」</translation>
    </message>
    <message>
        <source>Red Peony to Glitter</source>
        <translation>紅牡丹先キラ</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>パターン %1</translation>
    </message>
    <message>
        <source>Cake %1</source>
        <translation>連発 %1</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>パート %1</translation>
    </message>
    <message>
        <source>Hanging canopies</source>
        <translation>しだれる冠</translation>
    </message>
    <message>
        <source>Fountain garden</source>
        <translation>噴水の庭</translation>
    </message>
    <message>
        <source>Slow stairs</source>
        <translation>ゆるやかな階段</translation>
    </message>
    <message>
        <source>Scattered stars</source>
        <translation>散らばる星</translation>
    </message>
    <message>
        <source>Comets and a crown</source>
        <translation>虎の尾と冠</translation>
    </message>
    <message>
        <source>Call and answer</source>
        <translation>掛け合い</translation>
    </message>
    <message>
        <source>Rising arch</source>
        <translation>昇るアーチ</translation>
    </message>
    <message>
        <source>Valley</source>
        <translation>谷</translation>
    </message>
    <message>
        <source>Comet chase</source>
        <translation>虎の尾の追い打ち</translation>
    </message>
    <message>
        <source>Rolling wave</source>
        <translation>寄せる波</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>孔雀</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>ピンポン</translation>
    </message>
    <message>
        <source>Crossing fans</source>
        <translation>交差する扇</translation>
    </message>
    <message>
        <source>Mine fronts</source>
        <translation>マインの一斉打ち</translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation>乱れ打ち</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>盛り上がり</translation>
    </message>
    <message>
        <source>Last wall</source>
        <translation>最後の一斉打ち</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>Sparkler</source>
        <translation>スパークラー</translation>
    </message>
    <message>
        <source>Brocade</source>
        <translation>錦</translation>
    </message>
    <message>
        <source>Willow drip</source>
        <translation>しだれ柳</translation>
    </message>
    <message>
        <source>Glitter</source>
        <translation>キラキラ</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>カウントダウン</translation>
    </message>
    <message>
        <source>Heart to Ring</source>
        <translation>ハートから輪へ</translation>
    </message>
    <message>
        <source>Marry Me</source>
        <translation>プロポーズ</translation>
    </message>
    <message>
        <source>Three Two One</source>
        <translation>3・2・1</translation>
    </message>
    <message>
        <source>Peony to Heart</source>
        <translation>牡丹からハートへ</translation>
    </message>
    <message>
        <source>Star to Galaxy</source>
        <translation>星から銀河へ</translation>
    </message>
    <message>
        <source>Opening Flower</source>
        <translation>開く花</translation>
    </message>
    <message>
        <source>Cube to Globe</source>
        <translation>立方体から地球儀へ</translation>
    </message>
    <message>
        <source>Flapping Butterfly</source>
        <translation>羽ばたく蝶</translation>
    </message>
    <message>
        <source>Waving Flag</source>
        <translation>なびく旗</translation>
    </message>
    <message>
        <source>Swinging Bell</source>
        <translation>揺れる鐘</translation>
    </message>
    <message>
        <source>Rising Hearts</source>
        <translation>昇るハート</translation>
    </message>
    <message>
        <source>Ring and Orbiting Star</source>
        <translation>輪と周回する星</translation>
    </message>
    <message>
        <source>Catherine Wheel</source>
        <translation>回転花火</translation>
    </message>
    <message>
        <source>Lances</source>
        <translation>ランス</translation>
    </message>
    <message>
        <source>Gold Sun</source>
        <translation>金の太陽</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>暗転</translation>
    </message>
    <message>
        <source>False finale</source>
        <translation>仮のフィナーレ</translation>
    </message>
    <message>
        <source>Outer left</source>
        <translation>左外側</translation>
    </message>
    <message>
        <source>Near left</source>
        <translation>中央左</translation>
    </message>
    <message>
        <source>Near right</source>
        <translation>中央右</translation>
    </message>
    <message>
        <source>Outer right</source>
        <translation>右外側</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花園</translation>
    </message>
    <message>
        <source>Silver Comet Fan</source>
        <translation>銀の虎の尾の扇</translation>
    </message>
    <message>
        <source>Peacock Fan</source>
        <translation>孔雀の扇</translation>
    </message>
    <message>
        <source>Streaming Peony</source>
        <translation>色の尾を引く牡丹</translation>
    </message>
    <message>
        <source>Tall Mine</source>
        <translation>高い花束</translation>
    </message>
    <message>
        <source>Tall Gold Gerb</source>
        <translation>高い金の噴水</translation>
    </message>
    <message>
        <source>Long Waterfall</source>
        <translation>長いナイアガラ</translation>
    </message>
    <message>
        <source>Name in Fire</source>
        <translation>炎の名前</translation>
    </message>
    <message>
        <source>Rose of Fire</source>
        <translation>炎のバラ</translation>
    </message>
    <message>
        <source>Great Butterfly</source>
        <translation>大きな蝶</translation>
    </message>
    <message>
        <source>Flower on a Stem</source>
        <translation>茎に咲く花</translation>
    </message>
    <message>
        <source>Stem</source>
        <translation>茎</translation>
    </message>
    <message>
        <source>Heart of Fire</source>
        <translation>炎のハート</translation>
    </message>
    <message>
        <source>Mandala</source>
        <translation>曼荼羅</translation>
    </message>
    <message>
        <source>Great Galaxy</source>
        <translation>大銀河</translation>
    </message>
    <message>
        <source>Weeping Heart</source>
        <translation>しだれハート</translation>
    </message>
    <message>
        <source>Brocade Heart</source>
        <translation>錦のハート</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>冠</translation>
    </message>
    <message>
        <source>Chrysanthemum with Tips</source>
        <translation>菊先変化</translation>
    </message>
</context>
<context>
    <name>kamuro::ArrangeActions</name>
    <message>
        <source>&amp;Mirror across the centre</source>
        <translation>中央をはさんでミラー(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Fl&amp;ip left and right</source>
        <translation>左右を反転(&amp;I)</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Spread &amp;evenly in time</source>
        <translation>時間を均等に配分(&amp;E)</translation>
    </message>
    <message>
        <source>Spread evenly</source>
        <translation>均等に配分</translation>
    </message>
    <message>
        <source>Snap to the &amp;beats</source>
        <translation>拍にスナップ(&amp;B)</translation>
    </message>
    <message>
        <source>Snap to the beats</source>
        <translation>拍にスナップ</translation>
    </message>
    <message>
        <source>&amp;Repeat on each beat or bar…</source>
        <translation>拍または小節ごとに繰り返す(&amp;R)…</translation>
    </message>
    <message>
        <source>Change to the current &amp;preset</source>
        <translation>現在のプリセットに変更(&amp;P)</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>Copies of the selected cues follow the beats of the music.</source>
        <translation>選択したキューのコピーを音楽の拍に合わせて並べます。</translation>
    </message>
    <message>
        <source>Se&amp;quence…</source>
        <translation>シーケンス(&amp;Q)…</translation>
    </message>
    <message>
        <source>Sequence as a &amp;fan…</source>
        <translation>扇のシーケンス(&amp;F)…</translation>
    </message>
    <message>
        <source>Stretch &amp;to the playhead</source>
        <translation>再生ヘッドまで伸縮(&amp;T)</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>伸縮</translation>
    </message>
    <message>
        <source>End on the play&amp;head</source>
        <translation>再生ヘッドで終える(&amp;H)</translation>
    </message>
    <message>
        <source>End on the playhead</source>
        <translation>再生ヘッドで終える</translation>
    </message>
    <message>
        <source>One calibre larger</source>
        <translation>口径を一段大きく</translation>
    </message>
    <message>
        <source>One calibre smaller</source>
        <translation>口径を一段小さく</translation>
    </message>
</context>
<context>
    <name>kamuro::CakePanel</name>
    <message>
        <source>Drag a shot to move it, double-click to add one, and right-click one for more.</source>
        <translation>ドラッグで移動、ダブルクリックで一発追加、右クリックでその他の操作。</translation>
    </message>
    <message>
        <source>Pick a pattern to fire this effect many times on one fuse.</source>
        <translation>パターンを選ぶと、1 本の導火線でこの効果を何発も打ち上げます。</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>連発</translation>
    </message>
    <message>
        <source>This layer in the cake</source>
        <translation>連発の中のこのレイヤー</translation>
    </message>
</context>
<context>
    <name>kamuro::CakePicture</name>
    <message>
        <source>The cake&apos;s shots</source>
        <translation>連発の各発</translation>
    </message>
    <message>
        <source>up</source>
        <translation>真上</translation>
    </message>
    <message>
        <source>%1° L</source>
        <comment>left</comment>
        <translation>左%1°</translation>
    </message>
    <message>
        <source>%1° R</source>
        <comment>right</comment>
        <translation>右%1°</translation>
    </message>
    <message>
        <source>Move shot</source>
        <translation>一発を移動</translation>
    </message>
    <message>
        <source>Add shot</source>
        <translation>一発を追加</translation>
    </message>
    <message>
        <source>Fire effect %1: %2</source>
        <translation>効果 %1 を打つ：%2</translation>
    </message>
    <message>
        <source>Change shot</source>
        <translation>一発を変更</translation>
    </message>
    <message>
        <source>Delete this shot</source>
        <translation>この一発を削除</translation>
    </message>
    <message>
        <source>Delete shot</source>
        <translation>一発を削除</translation>
    </message>
</context>
<context>
    <name>kamuro::CameraActions</name>
    <message>
        <source>Set a &amp;key from this view</source>
        <translation>このビューでキーを設定(&amp;K)</translation>
    </message>
    <message>
        <source>C&amp;ut to the selected key</source>
        <translation>選択したキーでカット(&amp;U)</translation>
    </message>
    <message>
        <source>Let the &amp;director film</source>
        <translation>ディレクターに撮影させる(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Turn the director’s work into keys</source>
        <translation>ディレクターの撮影をキーに変換(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Fit the frame to the show</source>
        <translation>フレームをショーに合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Reset the camera</source>
        <translation>カメラをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Look from the &amp;audience</source>
        <translation>観客席から見る(&amp;A)</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>観客</translation>
    </message>
    <message>
        <source>Look from &amp;close by</source>
        <translation>近くから見る(&amp;C)</translation>
    </message>
    <message>
        <source>Look from far a&amp;way</source>
        <translation>遠くから見る(&amp;W)</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>遠景</translation>
    </message>
    <message>
        <source>Look from the &amp;side</source>
        <translation>横から見る(&amp;S)</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>横</translation>
    </message>
    <message>
        <source>Look from the a&amp;ir</source>
        <translation>上空から見る(&amp;I)</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>上空</translation>
    </message>
    <message>
        <source>Set a key</source>
        <translation>キーを設定</translation>
    </message>
    <message>
        <source>Director to keys</source>
        <translation>キーに変換</translation>
    </message>
    <message>
        <source>Fit the frame</source>
        <translation>フレームを合わせる</translation>
    </message>
    <message>
        <source>Change camera key</source>
        <translation>カメラキーを変更</translation>
    </message>
    <message>
        <source>Change the camera</source>
        <translation>カメラを変更</translation>
    </message>
    <message>
        <source>Reset the camera</source>
        <translation>カメラをリセット</translation>
    </message>
    <message>
        <source>Set camera key</source>
        <translation>カメラキーを設定</translation>
    </message>
    <message>
        <source>Directing…</source>
        <translation>撮影を計画しています…</translation>
    </message>
    <message>
        <source>Turn into keys</source>
        <translation>キーに変換</translation>
    </message>
    <message>
        <source>Fitting the frame…</source>
        <translation>フレームを合わせています…</translation>
    </message>
    <message>
        <source>Close by</source>
        <translation>近景</translation>
    </message>
</context>
<context>
    <name>kamuro::CameraPanel</name>
    <message>
        <source>Look from</source>
        <translation>見る場所</translation>
    </message>
    <message>
        <source>Filming</source>
        <translation>撮影</translation>
    </message>
</context>
<context>
    <name>kamuro::CameraTool</name>
    <message>
        <source>Drag to orbit, Shift+drag to move the camera, wheel to zoom</source>
        <translation>ドラッグで回り込み、Shift+ドラッグでカメラを移動、ホイールでズーム</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>カメラを移動</translation>
    </message>
</context>
<context>
    <name>kamuro::Canvas</name>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Drawing this frame</source>
        <translation>このフレームを描画中</translation>
    </message>
    <message>
        <source>This is your own view. V sets a key here, and Ctrl+0 goes back to the show’s camera</source>
        <translation>これは自分用の視点です。V でここにキーを設定し、Ctrl+0 でショーのカメラに戻ります</translation>
    </message>
</context>
<context>
    <name>kamuro::CanvasController</name>
    <message>
        <source>Look ar&amp;ound</source>
        <translation>見回す(&amp;O)</translation>
    </message>
    <message>
        <source>Line the camera up with the ph&amp;oto</source>
        <translation>カメラを写真に合わせる(&amp;O)</translation>
    </message>
    <message>
        <source>Move the photo</source>
        <translation>写真を動かす</translation>
    </message>
</context>
<context>
    <name>kamuro::ChangesEditor</name>
    <message>
        <source>Click to add a change</source>
        <translation>クリックで変化を追加</translation>
    </message>
</context>
<context>
    <name>kamuro::ColorPad</name>
    <message>
        <source>Saturation and brightness</source>
        <translation>彩度と明度</translation>
    </message>
</context>
<context>
    <name>kamuro::CommandLine</name>
    <message>
        <source>Fire this preset once: one of FILE&apos;s, or a built-in one.</source>
        <translation>このプリセットを 1 回打ち上げます（FILE 内のもの、または内蔵のもの）。</translation>
    </message>
    <message>
        <source>Vary all that is random.</source>
        <translation>ランダムな要素をすべて変えます。</translation>
    </message>
    <message>
        <source>The time of the first frame (default: 0).</source>
        <translation>最初のフレームの時間（既定：0）。</translation>
    </message>
    <message>
        <source>Leave out the sky and the ground.</source>
        <translation>空と地面を省きます。</translation>
    </message>
    <message>
        <source>The screen to fill, counted from 0 (default: the main one).</source>
        <translation>全画面表示するスクリーン。0 から数えます（既定：メイン）。</translation>
    </message>
    <message>
        <source>Start again at the end.</source>
        <translation>終わったら最初から繰り返します。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>予期しない引数「%1」です。</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>「%1」は数値ではありません</translation>
    </message>
    <message>
        <source>--%1 takes a whole number.</source>
        <translation>--%1 には整数を指定します。</translation>
    </message>
    <message>
        <source>--size takes a width and a height, such as 1920x1080.</source>
        <translation>--size には 1920x1080 のように幅と高さを指定します。</translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation>「%1 --help」を試してください。</translation>
    </message>
    <message>
        <source>The result could not be written.</source>
        <translation>結果を書き込めませんでした。</translation>
    </message>
    <message>
        <source>The show has no cues; name one of its presets with --preset.</source>
        <translation>ショーにキューがありません。--preset でプリセットを指定してください。</translation>
    </message>
    <message>
        <source>Design fireworks, and shows of them.</source>
        <translation>花火と花火ショーをデザインします。</translation>
    </message>
    <message>
        <source>Play a show full screen.</source>
        <translation>ショーを全画面で再生します。</translation>
    </message>
    <message>
        <source>Print a show&apos;s length, presets and cues as JSON.</source>
        <translation>ショーの長さ、プリセット、キューを JSON で出力します。</translation>
    </message>
    <message>
        <source>Print the names of the built-in presets.</source>
        <translation>内蔵プリセットの名前を出力します。</translation>
    </message>
    <message>
        <source>Time the drawing of every frame, and print JSON.</source>
        <translation>各フレームの描画時間を計測し、JSON で出力します。</translation>
    </message>
    <message>
        <source>Without a command, the editor opens. Each command has its own --help:</source>
        <translation>コマンドを省くとエディターが開きます。各コマンドに --help があります：</translation>
    </message>
    <message>
        <source>--at does not go with --from or --to.</source>
        <translation>--at は --from や --to と併用できません。</translation>
    </message>
    <message>
        <source>There is no built-in preset named “%1”; “kamuro presets” lists them.</source>
        <translation>「%1」という内蔵プリセットはありません。「kamuro presets」で一覧を表示できます。</translation>
    </message>
    <message>
        <source>there is no preset named “%1”, only %2</source>
        <translation>「%1」というプリセットはありません。あるのは %2 だけです</translation>
    </message>
    <message>
        <source>--to must be later than --from.</source>
        <translation>--to は --from より後にしてください。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “kamuro --help” lists the commands that need none.</source>
        <translation>ウィンドウを開けるディスプレイがありません。ディスプレイが不要なコマンドは「kamuro --help」で確認できます。</translation>
    </message>
    <message>
        <source>There is no screen %1; the last one is %2.</source>
        <translation>スクリーン %1 はありません。最後の番号は %2 です。</translation>
    </message>
    <message>
        <source>The file to write; its ending says what it is.</source>
        <translation>書き込むファイル。形式は拡張子で決まります。</translation>
    </message>
    <message>
        <source>Stop before this time (default: the end of the show).</source>
        <translation>この時間の手前で止めます（既定：ショーの終わり）。</translation>
    </message>
    <message>
        <source>The size in pixels (default: 1080p, in the show&apos;s aspect ratio).</source>
        <translation>ピクセル単位のサイズ（既定：ショーの縦横比の 1080p）。</translation>
    </message>
    <message>
        <source>Frames a second (default: 60, or 25 for a GIF).</source>
        <translation>1 秒あたりのフレーム数（既定：60、GIF は 25）。</translation>
    </message>
    <message>
        <source>Make a sprite sheet and its JSON; --size is then one cell.</source>
        <translation>スプライトシートとその JSON を作ります。--size は 1 セルのサイズになります。</translation>
    </message>
    <message>
        <source>Start at a preset&apos;s launch, with the ground in the picture.</source>
        <translation>地面を画面に入れ、プリセットの打ち上げから始めます。</translation>
    </message>
    <message>
        <source>Give a preset its smoke.</source>
        <translation>プリセットに煙を付けます。</translation>
    </message>
    <message>
        <source>Use this scene: field, city, mountains, lake, plain or black.</source>
        <translation>使うシーン：field、city、mountains、lake、plain、black のいずれか。</translation>
    </message>
    <message>
        <source>Wait on black until Space is pressed.</source>
        <translation>スペースキーが押されるまで黒い画面で待ちます。</translation>
    </message>
    <message>
        <source>Start so that the show, or its --marker, falls on this time of day.</source>
        <translation>ショーの開始または --marker がこの時刻に来るように開始します。</translation>
    </message>
    <message>
        <source>The marker that --clock is for.</source>
        <translation>--clock の対象になるマーカー。</translation>
    </message>
    <message>
        <source>A sound or video file.</source>
        <translation>音声または動画ファイル。</translation>
    </message>
    <message>
        <source>An effect in words, in quotes.</source>
        <translation>効果の英語での記述。引用符で囲みます。</translation>
    </message>
    <message>
        <source>A .kshow, a .kpreset or a cue sheet; and one of those, or a .pdf.</source>
        <translation>.kshow、.kpreset、キューシートのいずれかと、そのいずれかまたは .pdf。</translation>
    </message>
    <message>
        <source>A show, a preset file or a cue sheet (default: the demo show).</source>
        <translation>ショー、プリセットファイル、またはキューシート（既定：デモショー）。</translation>
    </message>
    <message>
        <source>--sheet takes columns and rows, such as 8x8.</source>
        <translation>--sheet には 8x8 のように列数と行数を指定します。</translation>
    </message>
    <message>
        <source>Give a description, such as &quot;Red Peony w/ Gold Pistil&quot;.</source>
        <translation>&quot;Red Peony w/ Gold Pistil&quot; のような記述を指定してください。</translation>
    </message>
    <message>
        <source>The name of the output must end in .kpreset.</source>
        <translation>出力名の末尾は .kpreset にしてください。</translation>
    </message>
    <message>
        <source>Give a file to read, and one to write that ends in .kshow, .kpreset, .csv or .pdf.</source>
        <translation>読み込むファイルと、末尾が .kshow、.kpreset、.csv、.pdf のいずれかの書き込むファイルを指定してください。</translation>
    </message>
    <message>
        <source>Name a sound or video file.</source>
        <translation>音声または動画ファイルを指定してください。</translation>
    </message>
    <message>
        <source>no beat was found in the sound</source>
        <translation>音声から拍が見つかりませんでした</translation>
    </message>
    <message>
        <source>Say where the show goes, with -o OUT.kshow.</source>
        <translation>-o OUT.kshow でショーの出力先を指定してください。</translation>
    </message>
    <message>
        <source>Read an effect&apos;s description, and print how as JSON.</source>
        <translation>効果の記述を読み、その解釈を JSON で出力します。</translation>
    </message>
    <message>
        <source>Print the times of the beats of some music.</source>
        <translation>音楽の各拍の時間を出力します。</translation>
    </message>
    <message>
        <source>Write a first draft of a show for some music.</source>
        <translation>音楽に合わせたショーの下書きを作ります。</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1% 完了</translation>
    </message>
    <message>
        <source>Say where the result goes, as with -o OUT.mp4.</source>
        <translation>-o OUT.mp4 のように出力先を指定してください。</translation>
    </message>
    <message>
        <source>Give one of these: --at for one frame, %04d in the name for a sequence, or --sheet.</source>
        <translation>次のいずれかを指定してください：1 フレームなら --at、連番なら名前に %04d、または --sheet。</translation>
    </message>
    <message>
        <source>There is no scene named “%1”.</source>
        <translation>「%1」というシーンはありません。</translation>
    </message>
    <message>
        <source>--clock takes a time of day, such as 00:00 or 21:30:15.</source>
        <translation>--clock には 00:00 や 21:30:15 のような時刻を指定します。</translation>
    </message>
    <message>
        <source>The show has no marker named “%1”.</source>
        <translation>ショーに「%1」というマーカーはありません。</translation>
    </message>
    <message>
        <source>How a cue sheet&apos;s times are written: seconds, milliseconds, minutes, frames or clock.</source>
        <translation>キューシートの時間の書き方：seconds、milliseconds、minutes、frames、clock のいずれか。</translation>
    </message>
    <message>
        <source>Frames a second of a cue sheet&apos;s timecodes.</source>
        <translation>キューシートのタイムコードの 1 秒あたりのフレーム数。</translation>
    </message>
    <message>
        <source>the music is not as long as it was, so its beats may not fit</source>
        <translation>音楽の長さが以前と違うため、拍が合わない可能性があります</translation>
    </message>
    <message>
        <source>--times takes seconds, milliseconds, minutes, frames or clock.</source>
        <translation>--times には seconds、milliseconds、minutes、frames、clock のいずれかを指定します。</translation>
    </message>
    <message>
        <source>The name of the output must end in one of these: %1</source>
        <translation>出力名の末尾は次のいずれかにしてください: %1</translation>
    </message>
    <message>
        <source>Make a photograph whose shutter is open for this long, up to --at.</source>
        <translation>--at までこの秒数だけシャッターを開けた写真を作ります。</translation>
    </message>
    <message>
        <source>--shutter needs --at, which is when the shutter closes.</source>
        <translation>--shutter には、シャッターが閉じる時刻を示す --at が必要です。</translation>
    </message>
    <message>
        <source>Soften strobes and flashes, and calm the camera.</source>
        <translation>点滅と閃光を和らげ、カメラの動きを穏やかにします。</translation>
    </message>
    <message>
        <source>A show over a photo keeps a fixed camera.</source>
        <translation>写真の上のショーではカメラは固定です。</translation>
    </message>
    <message>
        <source>The show has no camera keys.</source>
        <translation>このショーにはカメラキーがありません。</translation>
    </message>
    <message>
        <source>The time of a single frame, or of the stars after their break, in seconds.</source>
        <translation>1 フレームの時刻、または開発後の星の時刻（秒）。</translation>
    </message>
    <message>
        <source>Print where the stars of a preset are at bloom, or at a time after the break, as CSV.</source>
        <translation>開花時または開発後のある時刻の星の位置を CSV で出力します。</translation>
    </message>
    <message>
        <source>Convert between shows, presets and cue sheets, or make a preset of a picture or a model.</source>
        <translation>ショー、プリセット、キューシートを相互に変換するか、画像やモデルからプリセットを作ります。</translation>
    </message>
    <message>
        <source>Sound or video files, which play one after another.</source>
        <translation>順に再生する音声または動画ファイル。</translation>
    </message>
    <message>
        <source>the beats are doubtful; check them in the editor</source>
        <translation>拍が不確かです。エディターで確認してください</translation>
    </message>
    <message>
        <source>Show the time that is left until --clock.</source>
        <translation>--clock までの残り時間を表示します。</translation>
    </message>
    <message>
        <source>Compose a show without end. With --clock, it fills the wait.</source>
        <translation>終わりのないショーを作ります。--clock と併用すると待ち時間を埋めます。</translation>
    </message>
    <message>
        <source>How full the sky of --endless is, from 0 to 1.</source>
        <translation>--endless の空の密度（0 から 1）。</translation>
    </message>
    <message>
        <source>Show the fireworks over the desktop.</source>
        <translation>花火をデスクトップの上に表示します。</translation>
    </message>
    <message>
        <source>What a .mov holds: prores, which is the default, or hap.</source>
        <translation>.mov の内容: prores（既定）または hap。</translation>
    </message>
    <message>
        <source>Leave out the glow.</source>
        <translation>グローを省きます。</translation>
    </message>
    <message>
        <source>Leave out the smoke.</source>
        <translation>煙を省きます。</translation>
    </message>
    <message>
        <source>Loop without a seam: a steady preset, or the range.</source>
        <translation>安定して燃えるプリセットまたは範囲を、継ぎ目なくループさせます。</translation>
    </message>
    <message>
        <source>Write a show as video, GIF, PNG, a sprite sheet, OpenEXR, USD or WAV.</source>
        <translation>ショーを動画、GIF、PNG、スプライトシート、OpenEXR、USD、WAV に書き出します。</translation>
    </message>
    <message>
        <source>--codec takes prores or hap, and is for .mov.</source>
        <translation>--codec には prores か hap を指定します。.mov 用です。</translation>
    </message>
    <message>
        <source>--at and --sheet are for pictures.</source>
        <translation>--at と --sheet は画像用です。</translation>
    </message>
    <message>
        <source>--countdown needs --clock, and --intensity needs --endless.</source>
        <translation>--countdown には --clock が、--intensity には --endless が必要です。</translation>
    </message>
    <message>
        <source>A sprite sheet is a .png.</source>
        <translation>スプライトシートは .png です。</translation>
    </message>
    <message>
        <source>Go ahead without a song or a photo that cannot be read.</source>
        <translation>読み込めない曲や写真があっても続行します。</translation>
    </message>
    <message>
        <source>it would lose the keys that were not understood; choose another name</source>
        <translation>解釈できなかったキーが失われます。別の名前を選んでください</translation>
    </message>
    <message>
        <source>Nothing was written. To go ahead all the same, add --allow-missing.</source>
        <translation>何も書き出していません。それでも続けるには --allow-missing を付けてください。</translation>
    </message>
    <message>
        <source>Draw everything (exact), or as fast as the canvas does (live).</source>
        <translation>すべてを描画する (exact) か、キャンバスと同じ速さで描画します (live)。</translation>
    </message>
    <message>
        <source>--quality takes exact or live.</source>
        <translation>--quality には exact または live を指定します。</translation>
    </message>
    <message>
        <source>the beats are doubtful from %1 to %2</source>
        <translation>%1 から %2 までの拍は不確かです</translation>
    </message>
    <message>
        <source>Film it with this camera: fixed, keys, director or the name of a view.</source>
        <translation>このカメラで撮影します：fixed、keys、director、または視点の名前。</translation>
    </message>
    <message>
        <source>Fire these sets, with the cues that are in none.</source>
        <translation>これらのセットと、セットに属さないキューを打ち上げます。</translation>
    </message>
    <message>
        <source>Make the MP4 just under this size.</source>
        <translation>MP4 をこのサイズより少し小さくします。</translation>
    </message>
    <message>
        <source>Write the PDF as a proposal for a client.</source>
        <translation>PDF を顧客向けの提案書として書き出します。</translation>
    </message>
    <message>
        <source>A proposal is a .pdf.</source>
        <translation>提案書は .pdf です。</translation>
    </message>
    <message>
        <source>--camera takes fixed, keys, director or the name of one of the show’s views.</source>
        <translation>--camera には fixed、keys、director、またはショーの視点の名前を指定します。</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>「%1」はコマンドでもファイルでもありません。</translation>
    </message>
</context>
<context>
    <name>kamuro::CommandSearch</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>A command, a setting or a preset</source>
        <translation>コマンド、設定、プリセット</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Nothing has these words</source>
        <translation>該当するものがありません</translation>
    </message>
</context>
<context>
    <name>kamuro::ComposeAction</name>
    <message>
        <source>&amp;Compose…</source>
        <translation>自動構成(&amp;C)…</translation>
    </message>
    <message>
        <source>Writes a first draft on the beats of the music. Each draft is different.</source>
        <translation>音楽の拍に合わせて下書きを作ります。毎回違う下書きになります。</translation>
    </message>
    <message>
        <source>Compose</source>
        <translation>自動構成</translation>
    </message>
    <message>
        <source>Write a first draft for the music (%1)</source>
        <translation>音楽に合わせて下書きを作る (%1)</translation>
    </message>
    <message>
        <source>Writes a draft on the beats of the music, in place of any earlier draft.</source>
        <translation>音楽の拍に合わせて下書きを作り、前の下書きと置き換えます。</translation>
    </message>
    <message>
        <source>Another take of this section</source>
        <translation>このセクションを作り直す</translation>
    </message>
    <message>
        <source>Composing…</source>
        <translation>構成しています…</translation>
    </message>
</context>
<context>
    <name>kamuro::CueClipboard</name>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
</context>
<context>
    <name>kamuro::CueListView</name>
    <message>
        <source>Cue list</source>
        <translation>キューリスト</translation>
    </message>
</context>
<context>
    <name>kamuro::CuePanel</name>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Change position</source>
        <translation>位置を変更</translation>
    </message>
    <message numerus="yes">
        <source>%n selected cue(s)</source>
        <translation>
            <numerusform>%n 個のキューを選択中</numerusform>
        </translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Reset the colours</source>
        <translation>色を元に戻す</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) of “%1”</source>
        <translation>
            <numerusform>「%1」のブロック %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the preset of these cues</source>
        <translation>これらのキューのプリセットを編集</translation>
    </message>
    <message>
        <source>Edit it in Design</source>
        <translation>デザインで編集</translation>
    </message>
    <message>
        <source>Ignition</source>
        <translation>点火</translation>
    </message>
</context>
<context>
    <name>kamuro::CueTable</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Ignition</source>
        <translation>点火</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Original text</source>
        <translation>元の記述</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Edit cue</source>
        <translation>キューを編集</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s)</source>
        <translation>
            <numerusform>%n 個のキュー</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::CueTool</name>
    <message>
        <source>Click the sky to place “%1” at the playhead</source>
        <translation>空をクリックすると、再生ヘッドの時間に「%1」を配置します</translation>
    </message>
    <message>
        <source>Aim cue</source>
        <translation>キューの狙いを変更</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Move position</source>
        <translation>位置を移動</translation>
    </message>
    <message>
        <source>This cue is part of a pattern. Double-click its block to edit it.</source>
        <translation>このキューはパターンの一部です。編集するにはブロックをダブルクリックしてください。</translation>
    </message>
</context>
<context>
    <name>kamuro::CurvePlot</name>
    <message>
        <source>Click to add a point, drag to move it, and right-click to remove it.</source>
        <translation>クリックで点を追加、ドラッグで移動、右クリックで削除します。</translation>
    </message>
</context>
<context>
    <name>kamuro::CurvesEditor</name>
    <message>
        <source>Ready shapes</source>
        <translation>既成のカーブ</translation>
    </message>
</context>
<context>
    <name>kamuro::DescriptionLine</name>
    <message>
        <source>Describe an effect</source>
        <translation>効果を記述</translation>
    </message>
    <message>
        <source>Describe an effect…</source>
        <translation>効果を英語で記述…</translation>
    </message>
    <message>
        <source>In English, as on a label: 4&quot; Red To Blue Peony w/ Gold Pistil</source>
        <translation>ラベルのように英語で：4&quot; Red To Blue Peony w/ Gold Pistil</translation>
    </message>
    <message>
        <source>Not understood: %1.</source>
        <translation>解釈できない語：%1。</translation>
    </message>
</context>
<context>
    <name>kamuro::Docks</name>
    <message>
        <source>Drag to move this panel</source>
        <translation>ドラッグしてこのパネルを移動</translation>
    </message>
</context>
<context>
    <name>kamuro::DrawingPage</name>
    <message>
        <source>Mirror from left to right</source>
        <translation>左右対称にする</translation>
    </message>
    <message>
        <source>Colour of the stroke</source>
        <translation>ストロークの色</translation>
    </message>
    <message>
        <source>Draw freehand</source>
        <translation>フリーハンドで描く</translation>
    </message>
    <message>
        <source>Set and move points</source>
        <translation>点を置く・動かす</translation>
    </message>
    <message>
        <source>Erase strokes</source>
        <translation>ストロークを消す</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Play it, and move or size it by its handles</source>
        <translation>再生し、ハンドルで移動や大きさの変更をします</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
</context>
<context>
    <name>kamuro::DrawingTool</name>
    <message>
        <source>Draw on the sky. End a stroke where it began to close it.</source>
        <translation>空に描きます。線を始点で終えると閉じます。</translation>
    </message>
    <message>
        <source>Click to set points, double-click to end. Drag one to move it, right-click to remove it.</source>
        <translation>クリックで点を置き、ダブルクリックで終了。点はドラッグで移動、右クリックで削除します。</translation>
    </message>
    <message>
        <source>Touch a stroke to erase it.</source>
        <translation>ストロークに触れると消えます。</translation>
    </message>
</context>
<context>
    <name>kamuro::EditActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste at the playhead</source>
        <translation>再生ヘッドに貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>複製(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>削除(&amp;L)</translation>
    </message>
    <message>
        <source>Select &amp;all cues</source>
        <translation>すべてのキューを選択(&amp;A)</translation>
    </message>
    <message>
        <source>Add a cue at the playhead</source>
        <translation>再生ヘッドにキューを追加</translation>
    </message>
    <message>
        <source>New &amp;seed</source>
        <translation>新しいシード(&amp;S)</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>新しいシード</translation>
    </message>
    <message>
        <source>Count down from 10 to the playhead</source>
        <translation>再生ヘッドまで 10 からカウントダウン</translation>
    </message>
    <message>
        <source>Delete camera key</source>
        <translation>カメラキーを削除</translation>
    </message>
    <message>
        <source>Count down with one figure that morphs</source>
        <translation>変形する一つの図形でカウントダウン</translation>
    </message>
    <message>
        <source>Delete title</source>
        <translation>タイトルを削除</translation>
    </message>
</context>
<context>
    <name>kamuro::Exports</name>
    <message>
        <source>&amp;Export video or pictures…</source>
        <translation>動画・画像をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Co&amp;llect with music and photo…</source>
        <translation>音楽・写真と一緒にまとめる(&amp;L)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Stop exporting “%1”?</source>
        <translation>「%1」のエクスポートを中止しますか？</translation>
    </message>
    <message>
        <source>No file will be written.</source>
        <translation>ファイルは書き込まれません。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>中止(&amp;S)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>You can go on editing while it runs; it exports the show as it is now.</source>
        <translation>実行中も編集を続けられます。エクスポートされるのは現時点のショーです。</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2, %n frame(s)</source>
        <translation>
            <numerusform>%1、%2、%n フレーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Name a new folder for the show and its media</source>
        <translation>ショーとメディアを入れる新しいフォルダーの名前</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1 にエクスポートしました</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>「%1」をエクスポート中…</translation>
    </message>
    <message>
        <source>Exporting “%1”, %2 left</source>
        <translation>「%1」をエクスポート中、残り %2</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>何もエクスポートされませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Replace the %n frame(s) of an earlier sequence?</source>
        <translation>
            <numerusform>以前の連番の %n フレームを置き換えますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>All of them go, from “%1” to “%2”.</source>
        <translation>「%1」から「%2」まで、すべて削除されます。</translation>
    </message>
    <message>
        <source>&amp;Replace all</source>
        <translation>すべて置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>Copy these files with the show?</source>
        <translation>これらのファイルをショーと一緒にコピーしますか？</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;hotograph…</source>
        <translation>写真(&amp;H)…</translation>
    </message>
    <message>
        <source>The music is still loading.</source>
        <translation>音楽を読み込み中です。</translation>
    </message>
    <message>
        <source>No preset is selected. Ctrl+click or Shift+click selects several in the Presets dock.</source>
        <translation>プリセットが選択されていません。プリセットのドックで Ctrl+クリックか Shift+クリックをすると複数選択できます。</translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s), each under its own name</source>
        <translation>
            <numerusform>%n 個のプリセットを、それぞれの名前で</numerusform>
        </translation>
    </message>
    <message>
        <source>Export without a part of the show?</source>
        <translation>ショーの一部がないままエクスポートしますか？</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>Export show…</source>
        <translation>ショーをエクスポート…</translation>
    </message>
    <message>
        <source>Photograph…</source>
        <translation>写真…</translation>
    </message>
    <message>
        <source>Export a proposal for a client…</source>
        <translation>顧客向けの提案書をエクスポート…</translation>
    </message>
    <message>
        <source>One file for each of these: %1</source>
        <translation>それぞれ一つのファイル：%1</translation>
    </message>
    <message>
        <source>The show’s own</source>
        <translation>ショーのカメラ</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>As they are now</source>
        <translation>現在のまま</translation>
    </message>
    <message>
        <source>A file for each alternative</source>
        <translation>別案ごとに一つ</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>セット</translation>
    </message>
    <message>
        <source>Export a proposal</source>
        <translation>提案書をエクスポート</translation>
    </message>
    <message>
        <source>%1 proposal</source>
        <translation>%1 提案書</translation>
    </message>
</context>
<context>
    <name>kamuro::FieldEditor</name>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
</context>
<context>
    <name>kamuro::FieldForm</name>
    <message>
        <source>More</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>「%1」を変更</translation>
    </message>
</context>
<context>
    <name>kamuro::FilePage</name>
    <message>
        <source>The file could not be used.</source>
        <translation>ファイルを使用できませんでした。</translation>
    </message>
    <message>
        <source>Add a figure from a file</source>
        <translation>ファイルから図形を追加</translation>
    </message>
    <message>
        <source>Change shape</source>
        <translation>形を変更</translation>
    </message>
</context>
<context>
    <name>kamuro::FirstSteps</name>
    <message>
        <source>What would you like to do?</source>
        <translation>何をしますか？</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Design a shell</source>
        <translation>花火玉をデザイン</translation>
    </message>
    <message>
        <source>Pick a shape on the right, and click the dot for its colour. Then press “Add to the show”.</source>
        <translation>右で形を選び、丸をクリックして色を決めます。次に「ショーに追加」を押します。</translation>
    </message>
    <message>
        <source>Make a show to a song</source>
        <translation>曲に合わせたショー</translation>
    </message>
    <message>
        <source>Put a name in the sky</source>
        <translation>夜空に名前を描く</translation>
    </message>
    <message>
        <source>Type the name. Then press “Add to the show”.</source>
        <translation>名前を入力し、「ショーに追加」を押します。</translation>
    </message>
    <message>
        <source>Open an example</source>
        <translation>作例を開く</translation>
    </message>
    <message>
        <source>New preset</source>
        <translation>新しいプリセット</translation>
    </message>
    <message>
        <source>Once the song is on the timeline, press “Compose” for a first draft.</source>
        <translation>曲がタイムラインに入ったら、「自動構成」を押すと下書きができます。</translation>
    </message>
    <message>
        <source>Space pauses. Double-click a cue on the timeline to see how its firework is made.</source>
        <translation>スペースで一時停止します。タイムラインのキューをダブルクリックすると、その花火の作りが見られます。</translation>
    </message>
</context>
<context>
    <name>kamuro::FormulaPage</name>
    <message>
        <source>Coordinates</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>from</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>to</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Type θ as t or theta, and π as pi. Any other letter becomes a slider.</source>
        <translation>θ は t または theta、π は pi と入力します。その他の文字はスライダーになります。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Use an example</source>
        <translation>例を使う</translation>
    </message>
    <message>
        <source>Change formula</source>
        <translation>数式を変更</translation>
    </message>
    <message>
        <source>The range: %1</source>
        <translation>範囲：%1</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>「%1」を変更</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>平面</translation>
    </message>
</context>
<context>
    <name>kamuro::Hint</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>kamuro::ImportReview</name>
    <message>
        <source>Review the cue sheet</source>
        <translation>キューシートの確認</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>&amp;Open the show</source>
        <translation>ショーを開く(&amp;O)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Describe the selected effect, and press Return</source>
        <translation>選択した効果を英語で記述し、Enter キーを押します</translation>
    </message>
    <message>
        <source>Pick a preset</source>
        <translation>プリセットを選ぶ</translation>
    </message>
    <message>
        <source>Or pick a preset</source>
        <translation>またはプリセットを選ぶ</translation>
    </message>
    <message>
        <source>Not ready: %1.</source>
        <translation>まだ開けません：%1。</translation>
    </message>
    <message>
        <source>(no description)</source>
        <translation>（記述なし）</translation>
    </message>
    <message>
        <source>Cues: %1. Positions: %2. Length: %3. Effects: %4. Still to describe: %5.</source>
        <translation>キュー：%1。位置：%2。長さ：%3。効果：%4。未記述：%5。</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>毎秒 %1 フレーム</translation>
    </message>
    <message>
        <source>As the sheet suggests</source>
        <translation>シートから判断</translation>
    </message>
    <message>
        <source>Seconds, or minutes:seconds</source>
        <translation>秒、または 分:秒</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>ミリ秒</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分</translation>
    </message>
    <message>
        <source>Frames, or minutes:seconds:frames</source>
        <translation>フレーム、または 分:秒:フレーム</translation>
    </message>
    <message>
        <source>Times of day</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>Read the times as</source>
        <translation>時間の読み方</translation>
    </message>
    <message>
        <source>Reading the cue sheet…</source>
        <translation>キューシートを読み込んでいます…</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
</context>
<context>
    <name>kamuro::JobBanner</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
</context>
<context>
    <name>kamuro::KeyList</name>
    <message>
        <source>In the timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>上映中</translation>
    </message>
    <message>
        <source>Move the selected cues, or the playhead; with Shift further, with Ctrl less</source>
        <translation>選択したキューまたは再生ヘッドを移動。Shift で大きく、Ctrl で小さく</translation>
    </message>
    <message>
        <source>Move the selected cues to another position</source>
        <translation>選択したキューを別の位置へ移動</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Move a pointer; with Shift, drag</source>
        <translation>ポインターを移動。Shift でドラッグ</translation>
    </message>
    <message>
        <source>Click; with Shift, double-click</source>
        <translation>クリック。Shift でダブルクリック</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生／一時停止</translation>
    </message>
    <message>
        <source>Skip, or go to the start</source>
        <translation>スキップ、または先頭へ移動</translation>
    </message>
    <message>
        <source>Mute; fade to black</source>
        <translation>ミュート、暗転</translation>
    </message>
    <message>
        <source>Fire a favourite preset</source>
        <translation>お気に入りのプリセットを打ち上げる</translation>
    </message>
    <message>
        <source>End the show</source>
        <translation>ショーを終了</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>In the sky and the cake</source>
        <translation>空と連発の図で</translation>
    </message>
</context>
<context>
    <name>kamuro::KeysEditor</name>
    <message>
        <source>“%1” is not a time and a value, such as 0.4: 120.</source>
        <translation>「%1」は 0.4: 120 のような時刻と値ではありません。</translation>
    </message>
    <message>
        <source>Type a time and a value for each key, such as 0: 100; 0.4: 120</source>
        <translation>0: 100; 0.4: 120 のように、キーごとに時刻と値を入力します</translation>
    </message>
</context>
<context>
    <name>kamuro::LayerActions</name>
    <message>
        <source>Add layer</source>
        <translation>レイヤーを追加</translation>
    </message>
    <message>
        <source>Add a child layer, which starts where each star ends</source>
        <translation>それぞれの星が消える所から始まる子レイヤーを追加</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>レイヤーを複製</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>レイヤーを削除</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>レイヤーを非表示</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>レイヤーを表示</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>ソロ</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Add a mirrored copy</source>
        <translation>反転したコピーを追加</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>レイヤーを移動</translation>
    </message>
</context>
<context>
    <name>kamuro::LayerBar</name>
    <message>
        <source>Then turn into…</source>
        <translation>次に変形…</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Add a further figure, to which the stars of this layer travel</source>
        <translation>このレイヤーの星が移っていく次の図形を追加します</translation>
    </message>
    <message>
        <source>Not possible here: %1</source>
        <translation>ここではできません：%1</translation>
    </message>
    <message>
        <source>Animate…</source>
        <translation>アニメーション…</translation>
    </message>
    <message>
        <source>Add a curve: %1</source>
        <translation>カーブを追加：%1</translation>
    </message>
    <message>
        <source>Write on</source>
        <translation>書き出す順</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
</context>
<context>
    <name>kamuro::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>レイヤー名を変更</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n each</source>
        <translation>
            <numerusform>各 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to end the solo</source>
        <translation>クリックでソロを終了</translation>
    </message>
    <message>
        <source>Click to hide or show, Ctrl+click to solo</source>
        <translation>クリックで表示を切り替え、Ctrl+クリックでソロ</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>色を変更</translation>
    </message>
</context>
<context>
    <name>kamuro::LayerTimeline</name>
    <message>
        <source>Times of the layers</source>
        <translation>レイヤーの時間</translation>
    </message>
    <message>
        <source>Change time</source>
        <translation>時間を変更</translation>
    </message>
    <message>
        <source>Move key</source>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>Delete key</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>キーを追加</translation>
    </message>
    <message>
        <source>Drag a key sideways or up and down. A double click removes it, or adds one.</source>
        <translation>キーは左右または上下にドラッグします。ダブルクリックで削除または追加します。</translation>
    </message>
</context>
<context>
    <name>kamuro::Library</name>
    <message>
        <source>The library no longer has that preset.</source>
        <translation>そのプリセットはもうライブラリにありません。</translation>
    </message>
    <message>
        <source>The library already has a preset named “%1”.</source>
        <translation>ライブラリにはすでに「%1」というプリセットがあります。</translation>
    </message>
    <message>
        <source>another Kamuro is writing to the library; try again</source>
        <translation>別の Kamuro がライブラリに書き込み中です。もう一度試してください</translation>
    </message>
    <message>
        <source>nothing can be written to this folder</source>
        <translation>このフォルダーには書き込めません</translation>
    </message>
    <message>
        <source>Something else has just changed “%1” in the library. Look at it, and try again.</source>
        <translation>ライブラリの「%1」がたった今ほかから変更されました。確認してから、もう一度試してください。</translation>
    </message>
    <message>
        <source>this file holds more than Kamuro understands, which a change would lose. Use another name, or edit the file</source>
        <translation>このファイルには Kamuro が解釈できない内容があり、変更すると失われます。別の名前を使うか、ファイルを編集してください</translation>
    </message>
</context>
<context>
    <name>kamuro::LiveDeck</name>
    <message>
        <source>Anywhere</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Far left</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Far right</source>
        <translation>右端</translation>
    </message>
    <message>
        <source>Click a key to fire it, and right-click to change it. Drag it onto another to swap them.</source>
        <translation>クリックで打ち上げ、右クリックで変更します。別のキーへドラッグで入れ替えます。</translation>
    </message>
    <message>
        <source>Click a key to change what it fires, and where. Drag it onto another to swap them.</source>
        <translation>キーをクリックすると、打ち上げる花火と場所を変えられます。別のキーへドラッグで入れ替えます。</translation>
    </message>
    <message>
        <source>Swap with</source>
        <translation>入れ替え</translation>
    </message>
</context>
<context>
    <name>kamuro::LookTool</name>
    <message>
        <source>Drag orbits, Shift+drag moves, Ctrl+drag turns. The wheel flies, Ctrl+wheel zooms</source>
        <translation>ドラッグで周回、Shiftで移動、Ctrlで首振り。ホイールで前後、Ctrlでズーム</translation>
    </message>
</context>
<context>
    <name>kamuro::LoopRuler</name>
    <message>
        <source>Time in the preset</source>
        <translation>プリセット内の時間</translation>
    </message>
</context>
<context>
    <name>kamuro::MainWindow</name>
    <message>
        <source>Part of your library could not be read.</source>
        <translation>ライブラリの一部を読み込めませんでした。</translation>
    </message>
    <message>
        <source>%1[*] – Kamuro</source>
        <translation>%1[*] – Kamuro</translation>
    </message>
    <message>
        <source>Views and camera</source>
        <translation>ビューとカメラ</translation>
    </message>
</context>
<context>
    <name>kamuro::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
</context>
<context>
    <name>kamuro::MaskPad</name>
    <message>
        <source>Foreground</source>
        <translation>前景</translation>
    </message>
    <message>
        <source>Paint the foreground</source>
        <translation>前景を塗る</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>塗る</translation>
    </message>
    <message>
        <source>Width of the brush</source>
        <translation>ブラシの太さ</translation>
    </message>
    <message>
        <source>Guess the skyline</source>
        <translation>スカイラインを推定</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>すべて消す</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Keep what you have painted?</source>
        <translation>塗った内容を残しますか？</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Pick the sky</source>
        <translation>空を選ぶ</translation>
    </message>
    <message>
        <source>Click the sky, and each further part of it. What is tinted stands in front of the fireworks.</source>
        <translation>空をクリックし、残った空も順にクリックします。色の付いた部分は花火の手前になります。</translation>
    </message>
</context>
<context>
    <name>kamuro::ModelPage</name>
    <message>
        <source>Choose a model…</source>
        <translation>モデルを選択…</translation>
    </message>
    <message>
        <source>Where the stars stand</source>
        <translation>星を置く場所</translation>
    </message>
    <message>
        <source>Stars over its surface</source>
        <translation>表面に星を置く</translation>
    </message>
    <message>
        <source>Change filling</source>
        <translation>塗りつぶしを変更</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>モデルを読み込み中…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Stand upright</source>
        <translation>直立させる</translation>
    </message>
    <message>
        <source>Stars on its lines</source>
        <translation>線の上に星を置く</translation>
    </message>
    <message>
        <source>Tips the model by a quarter turn, for a file in which another axis is up</source>
        <translation>別の軸が上を向いているファイルのために、モデルを 90 度倒します</translation>
    </message>
    <message>
        <source>OBJ, STL, PLY, 3MF or glTF</source>
        <translation>OBJ、STL、PLY、3MF、glTF</translation>
    </message>
</context>
<context>
    <name>kamuro::MusicActions</name>
    <message>
        <source>Add &amp;music…</source>
        <translation>音楽を追加(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Locate the file…</source>
        <translation>ファイルの場所を指定(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Half the tempo</source>
        <translation>テンポを半分に(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Double the tempo</source>
        <translation>テンポを 2 倍に(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Shift by half a beat</source>
        <translation>半拍ずらす(&amp;S)</translation>
    </message>
    <message>
        <source>Beats 10 ms &amp;earlier</source>
        <translation>拍を 10 ms 早める(&amp;E)</translation>
    </message>
    <message>
        <source>Beats 10 ms l&amp;ater</source>
        <translation>拍を 10 ms 遅らせる(&amp;A)</translation>
    </message>
    <message>
        <source>Start a &amp;bar at the playhead</source>
        <translation>再生ヘッドを小節の頭にする(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Tap the tempo</source>
        <translation>テンポをタップ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Find the beats again</source>
        <translation>拍を再検出(&amp;F)</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>半分</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>2 倍</translation>
    </message>
    <message>
        <source>Off-beat</source>
        <translation>裏拍</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>早く</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Bar here</source>
        <translation>小節の頭</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>タップ</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>The music could not be loaded.</source>
        <translation>音楽を読み込めませんでした。</translation>
    </message>
    <message>
        <source>No beat was found in this music. Play it and tap the tempo with T.</source>
        <translation>この音楽から拍が見つかりませんでした。再生しながら T キーでテンポをタップしてください。</translation>
    </message>
    <message>
        <source>Tap T on each beat, starting with the first of a bar.</source>
        <translation>小節の 1 拍目から、拍ごとに T キーをタップしてください。</translation>
    </message>
    <message>
        <source>Keep tapping: %1 of %2</source>
        <translation>タップを続けてください：%1 / %2</translation>
    </message>
    <message>
        <source>Tap the tempo</source>
        <translation>テンポをタップ</translation>
    </message>
    <message>
        <source>%1 beats a minute</source>
        <translation>毎分 %1 拍</translation>
    </message>
    <message>
        <source>The music is not as long as it was. Find its beats again?</source>
        <translation>音楽の長さが以前と違います。拍を再検出しますか？</translation>
    </message>
    <message>
        <source>&amp;Find the beats</source>
        <translation>拍を検出(&amp;F)</translation>
    </message>
    <message>
        <source>Keep the old ones</source>
        <translation>以前の拍を残す</translation>
    </message>
    <message>
        <source>Re&amp;place the song…</source>
        <translation>曲を置き換え(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Remove the song</source>
        <translation>曲を削除(&amp;R)</translation>
    </message>
    <message>
        <source>The beats are ri&amp;ght</source>
        <translation>拍は正しい(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Import marks from another program…</source>
        <translation>他のプログラムのマークを読み込み(&amp;I)…</translation>
    </message>
    <message>
        <source>Locate “%1”</source>
        <translation>「%1」を探す</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Remove the song</source>
        <translation>曲を削除</translation>
    </message>
    <message>
        <source>The beats of this song are doubtful. Play it, and tap them with T if they are off.</source>
        <translation>この曲の拍は不確かです。再生して、ずれていたら T でタップしてください。</translation>
    </message>
    <message>
        <source>Import marks</source>
        <translation>マークを読み込み</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何もインポートされませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Bring in %n mark(s)?</source>
        <translation>
            <numerusform>%n 個のマークを取り込みますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Their times count from the start of the file of “%1”.</source>
        <translation>時刻は「%1」のファイルの先頭から数えます。</translation>
    </message>
    <message>
        <source>As &amp;markers</source>
        <translation>マーカーとして(&amp;M)</translation>
    </message>
    <message>
        <source>As its &amp;beats</source>
        <translation>曲の拍として(&amp;B)</translation>
    </message>
    <message>
        <source>Import beats</source>
        <translation>拍を読み込み</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) would be outside the show.</source>
        <translation>
            <numerusform>%n 個のマークがショーの外になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import markers</source>
        <translation>マーカーを読み込み</translation>
    </message>
    <message>
        <source>Check the marks that were brought in.</source>
        <translation>取り込んだマークを確認してください。</translation>
    </message>
    <message>
        <source>“%1” has changed, so it is loaded again.</source>
        <translation>「%1」が変更されたため、読み込み直します。</translation>
    </message>
    <message>
        <source>Sound and video</source>
        <translation>音声と動画</translation>
    </message>
    <message>
        <source>“%1” seems to have been replaced, and the old beats may not fit it. Single cues stay where they are, and blocks follow the new beats.</source>
        <translation>「%1」は置き換えられたようで、以前の拍が合わない可能性があります。単独のキューはそのまま残り、ブロックは新しい拍に従います。</translation>
    </message>
    <message>
        <source>The times count frames. How many a second does the video have?</source>
        <translation>時刻はフレーム数で書かれています。動画は毎秒何フレームですか？</translation>
    </message>
    <message>
        <source>Labels and markers</source>
        <translation>ラベルとマーカー</translation>
    </message>
    <message>
        <source>Add or remove a hit at the playhead</source>
        <translation>再生位置のヒットを追加・削除</translation>
    </message>
    <message>
        <source>Change hits</source>
        <translation>ヒットを変更</translation>
    </message>
</context>
<context>
    <name>kamuro::MusicPanel</name>
    <message>
        <source>No music</source>
        <translation>音楽なし</translation>
    </message>
    <message>
        <source>No beats</source>
        <translation>拍なし</translation>
    </message>
    <message>
        <source>%1 beats a minute</source>
        <translation>毎分 %1 拍</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1（%2 から）</translation>
    </message>
    <message>
        <source>The beats that are marked in gold are doubtful. If they are off, press T, and then again on each beat.</source>
        <translation>金色の印の拍は不確かです。ずれていたら T を押し、続けて拍ごとに押してください。</translation>
    </message>
</context>
<context>
    <name>kamuro::NumberEditor</name>
    <message>
        <source>Back to automatic</source>
        <translation>自動に戻す</translation>
    </message>
    <message>
        <source>Automatic: this follows the calibre until you change it.</source>
        <translation>自動：変更するまでは口径に従います。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1 から %2 まで</translation>
    </message>
    <message>
        <source>%1: the nearest limit was taken.</source>
        <translation>%1：最も近い限界値にしました。</translation>
    </message>
</context>
<context>
    <name>kamuro::Overview</name>
    <message>
        <source>Overview of the show</source>
        <translation>ショーの全体図</translation>
    </message>
    <message>
        <source>The whole show. Drag the frame to scroll</source>
        <translation>ショー全体。枠をドラッグしてスクロールします</translation>
    </message>
</context>
<context>
    <name>kamuro::PaletteEditor</name>
    <message>
        <source>Add a colour</source>
        <translation>色を追加</translation>
    </message>
    <message>
        <source>Change or remove this colour</source>
        <translation>この色を変更または削除</translation>
    </message>
</context>
<context>
    <name>kamuro::PathEditor</name>
    <message>
        <source>Use none</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>画像を選択</translation>
    </message>
</context>
<context>
    <name>kamuro::PatternActions</name>
    <message>
        <source>Make a patter&amp;n…</source>
        <translation>パターンにする(&amp;N)…</translation>
    </message>
    <message>
        <source>E&amp;dit the pattern</source>
        <translation>パターンを編集(&amp;D)</translation>
    </message>
    <message>
        <source>Break into c&amp;ues</source>
        <translation>キューに分解(&amp;U)</translation>
    </message>
    <message>
        <source>Make a ca&amp;ke</source>
        <translation>連発にする(&amp;K)</translation>
    </message>
    <message>
        <source>Break into cues</source>
        <translation>キューに分解</translation>
    </message>
    <message>
        <source>Make a cake</source>
        <translation>連発にする</translation>
    </message>
    <message>
        <source>Make a pattern</source>
        <translation>パターンにする</translation>
    </message>
    <message>
        <source>A pattern has no firing addresses, so these were dropped. Undo brings them back.</source>
        <translation>パターンには点火アドレスがないため削除しました。元に戻すと復活します。</translation>
    </message>
    <message>
        <source>Ctrl+D repeats the block, and a double click edits its pattern.</source>
        <translation>Ctrl+D でブロックを繰り返し、ダブルクリックでパターンを編集します。</translation>
    </message>
</context>
<context>
    <name>kamuro::PatternBrowser</name>
    <message>
        <source>Kamuro patterns (*.kpattern)</source>
        <translation>Kamuro パターン (*.kpattern)</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内蔵</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>This show</source>
        <translation>このショー</translation>
    </message>
    <message>
        <source>&amp;Place at the playhead</source>
        <translation>再生ヘッドに配置(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>削除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save to library</source>
        <translation>ライブラリに保存(&amp;S)</translation>
    </message>
    <message>
        <source>Imp&amp;ort patterns…</source>
        <translation>パターンを読み込み(&amp;O)…</translation>
    </message>
    <message>
        <source>Import patterns</source>
        <translation>パターンを読み込み</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Part of your library could not be read.</source>
        <translation>ライブラリの一部を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Your library has no patterns.

Save one of this show’s, or import a .kpattern file.</source>
        <translation>ライブラリにパターンがありません。

このショーのパターンを保存するか、.kpattern ファイルを読み込んでください。</translation>
    </message>
    <message>
        <source>Select some cues and press Shift+G to make them a pattern, or place a built-in one.</source>
        <translation>キューを選んで Shift+G でパターンにするか、内蔵のパターンを配置してください。</translation>
    </message>
    <message>
        <source>Rename pattern</source>
        <translation>パターンの名前を変更</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n pattern(s) from this show?</source>
        <translation>
            <numerusform>このショーから %n 個のパターンを削除しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete pattern</source>
        <translation>パターンを削除</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n pattern(s) from your library?</source>
        <translation>
            <numerusform>ライブラリから %n 個のパターンを削除しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>You can restore from the trash. Shows keep their own copies.</source>
        <translation>ゴミ箱から元に戻せます。各ショーのコピーは残ります。</translation>
    </message>
    <message>
        <source>The pattern was not deleted.</source>
        <translation>パターンは削除されませんでした。</translation>
    </message>
    <message>
        <source>The pattern was not saved.</source>
        <translation>パターンは保存されませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>%n pattern(s) added to your library.</source>
        <translation>
            <numerusform>%n 個のパターンをライブラリに追加しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the patterns…</source>
        <translation>パターンを読み込んでいます…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何もインポートされませんでした。</translation>
    </message>
    <message>
        <source>the file holds no patterns</source>
        <translation>ファイルにパターンがありません</translation>
    </message>
    <message>
        <source>Parts of the file were not understood.</source>
        <translation>ファイルの一部を解釈できませんでした。</translation>
    </message>
    <message>
        <source>Export patterns</source>
        <translation>パターンを書き出し</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>何もエクスポートされませんでした。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1 にエクスポートしました</translation>
    </message>
</context>
<context>
    <name>kamuro::PatternGrid</name>
    <message>
        <source>Drag it to the timeline, or double-click to place it at the playhead</source>
        <translation>タイムラインへドラッグするか、ダブルクリックで再生ヘッドに配置します</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
</context>
<context>
    <name>kamuro::PhotoTool</name>
    <message>
        <source>Drag to move the photo, wheel to zoom it</source>
        <translation>ドラッグで写真を移動、ホイールで拡大縮小</translation>
    </message>
    <message>
        <source>Move the photo</source>
        <translation>写真を動かす</translation>
    </message>
</context>
<context>
    <name>kamuro::PhysicsPanel</name>
    <message>
        <source>Flight of the stars</source>
        <translation>星の飛び方</translation>
    </message>
    <message>
        <source>How they leave</source>
        <translation>星の出方</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>打ち上げ</translation>
    </message>
    <message>
        <source>Turning wheel</source>
        <translation>回転する輪</translation>
    </message>
</context>
<context>
    <name>kamuro::PicturePage</name>
    <message>
        <source>Keep its colours</source>
        <translation>元の色を使う</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>画像を選択…</translation>
    </message>
    <message>
        <source>Change filling</source>
        <translation>塗りつぶしを変更</translation>
    </message>
    <message>
        <source>Change colours</source>
        <translation>色を変更</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>As the border</source>
        <translation>縁の色</translation>
    </message>
    <message>
        <source>Drop the colour that you click</source>
        <translation>クリックした色を取り除く</translation>
    </message>
    <message>
        <source>Erase strokes</source>
        <translation>ストロークを消す</translation>
    </message>
    <message>
        <source>Tracing the picture…</source>
        <translation>画像をトレース中…</translation>
    </message>
    <message>
        <source>Change background</source>
        <translation>背景を変更</translation>
    </message>
    <message>
        <source>Choose the picture again to change its background.</source>
        <translation>背景を変えるには、画像をもう一度選択してください。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>A part of the picture is missing.</source>
        <translation>画像の一部が欠けています。</translation>
    </message>
    <message>
        <source>SVG, PNG or JPEG</source>
        <translation>SVG、PNG、JPEG</translation>
    </message>
</context>
<context>
    <name>kamuro::PictureTool</name>
    <message>
        <source>Click a stroke to erase it.</source>
        <translation>消す線をクリックします。</translation>
    </message>
    <message>
        <source>Click a colour to drop it.</source>
        <translation>取り除く色をクリックします。</translation>
    </message>
</context>
<context>
    <name>kamuro::PlanView</name>
    <message>
        <source>Plan</source>
        <translation>平面図</translation>
    </message>
    <message>
        <source>Move positions</source>
        <translation>位置を移動</translation>
    </message>
    <message>
        <source>Move structure</source>
        <translation>構造物を移動</translation>
    </message>
    <message>
        <source>%1: %2 across, %3 forward, %4 up</source>
        <translation>%1: 左右 %2、前後 %3、高さ %4</translation>
    </message>
    <message>
        <source>Move view</source>
        <translation>視点を移動</translation>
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
        <translation>先頭へ移動(&amp;S)</translation>
    </message>
    <message>
        <source>Pre&amp;vious cue or marker</source>
        <translation>前のキューまたはマーカー(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next cue or marker</source>
        <translation>次のキューまたはマーカー(&amp;N)</translation>
    </message>
    <message>
        <source>Play &amp;backward, faster</source>
        <translation>逆再生、加速(&amp;B)</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>停止(&amp;O)</translation>
    </message>
    <message>
        <source>Play &amp;forward, faster</source>
        <translation>順再生、加速(&amp;F)</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>末尾へ移動(&amp;E)</translation>
    </message>
    <message>
        <source>One frame bac&amp;k</source>
        <translation>1 フレーム戻る(&amp;K)</translation>
    </message>
    <message>
        <source>One fr&amp;ame on</source>
        <translation>1 フレーム進む(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Loop the range or the show</source>
        <translation>範囲またはショーをループ(&amp;L)</translation>
    </message>
    <message>
        <source>Add a &amp;marker</source>
        <translation>マーカーを追加(&amp;M)</translation>
    </message>
    <message>
        <source>Add marker</source>
        <translation>マーカーを追加</translation>
    </message>
    <message>
        <source>Move the end</source>
        <translation>終わりを移動</translation>
    </message>
    <message>
        <source>Let the end follow the sho&amp;w</source>
        <translation>終わりをショーに追従させる(&amp;W)</translation>
    </message>
    <message>
        <source>Start the &amp;range here</source>
        <translation>ここを範囲の始点にする(&amp;R)</translation>
    </message>
    <message>
        <source>End the ran&amp;ge here</source>
        <translation>ここを範囲の終点にする(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Clear the range</source>
        <translation>範囲を解除(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;name the nearest marker…</source>
        <translation>最も近いマーカーの名前を変更(&amp;N)…</translation>
    </message>
    <message>
        <source>Mo&amp;ve the nearest marker here</source>
        <translation>最も近いマーカーをここへ移動(&amp;V)</translation>
    </message>
    <message>
        <source>Move marker</source>
        <translation>マーカーを移動</translation>
    </message>
    <message>
        <source>Delete the nearest mar&amp;ker</source>
        <translation>最も近いマーカーを削除(&amp;K)</translation>
    </message>
    <message>
        <source>Delete marker</source>
        <translation>マーカーを削除</translation>
    </message>
    <message>
        <source>End the show &amp;here</source>
        <translation>ここをショーの終わりにする(&amp;H)</translation>
    </message>
    <message>
        <source>Rename marker</source>
        <translation>マーカー名を変更</translation>
    </message>
    <message>
        <source>Remove marker</source>
        <translation>マーカーを削除</translation>
    </message>
    <message>
        <source>&amp;Type the range…</source>
        <translation>範囲を入力(&amp;Y)…</translation>
    </message>
    <message>
        <source>Move the nearest marker’s section h&amp;ere</source>
        <translation>最寄りのマーカーの区間をここへ移動(&amp;E)</translation>
    </message>
    <message>
        <source>Move section</source>
        <translation>区間を移動</translation>
    </message>
    <message>
        <source>Mark the range</source>
        <translation>範囲を指定</translation>
    </message>
    <message>
        <source>Type times such as 83.5 or 1:23.5, or a bar and a beat such as 17|1.</source>
        <translation>83.5 や 1:23.5 のような時刻、または 17|1 のような小節と拍を入力してください。</translation>
    </message>
</context>
<context>
    <name>kamuro::PositionsPanel</name>
    <message>
        <source>Add a position</source>
        <translation>位置を追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Spread the positions evenly</source>
        <translation>位置を等間隔に並べる</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Spread evenly</source>
        <translation>等間隔</translation>
    </message>
    <message>
        <source>Remove the selected positions; their cues move to the nearest one</source>
        <translation>選択した位置を削除します。そのキューは最も近い位置へ移ります</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rename position</source>
        <translation>位置の名前を変更</translation>
    </message>
    <message>
        <source>Set the number of positions</source>
        <translation>位置の数を設定</translation>
    </message>
    <message>
        <source>Add position</source>
        <translation>位置を追加</translation>
    </message>
    <message>
        <source>Remove positions</source>
        <translation>位置を削除</translation>
    </message>
    <message>
        <source>Spread the positions</source>
        <translation>位置を等間隔に配置</translation>
    </message>
    <message>
        <source>Its place is a guess</source>
        <translation>この場所は推定です</translation>
    </message>
</context>
<context>
    <name>kamuro::Preferences</name>
    <message>
        <source>Len&amp;gths</source>
        <translation>長さの単位(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep the English word beside yours, for someone who has chosen a language by mistake.</extracomment>
        <translation>言語 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>システムの言語</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（AI モデルによる翻訳）</translation>
    </message>
    <message>
        <source>The language changes when Kamuro starts again.</source>
        <translation>言語は Kamuro の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>&amp;Restart now</source>
        <translation>今すぐ再起動(&amp;R)</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>&amp;Feet</source>
        <translation>フィート(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Metres</source>
        <translation>メートル(&amp;M)</translation>
    </message>
</context>
<context>
    <name>kamuro::Presenter</name>
    <message>
        <source>Kamuro show</source>
        <translation>Kamuro ショー</translation>
    </message>
    <message>
        <source>The compositor has stopped, so the overlay is hidden until there is one again.</source>
        <translation>コンポジターが停止したため、再び動くまでオーバーレイを隠します。</translation>
    </message>
</context>
<context>
    <name>kamuro::PresenterConsole</name>
    <message>
        <source>Presenting</source>
        <translation>上映中</translation>
    </message>
    <message>
        <source>Mute (M)</source>
        <translation>ミュート (M)</translation>
    </message>
    <message>
        <source>Fade to black (B)</source>
        <translation>暗転 (B)</translation>
    </message>
    <message>
        <source>5 s back (←)</source>
        <translation>5 秒戻る (←)</translation>
    </message>
    <message>
        <source>5 s on (→)</source>
        <translation>5 秒進む (→)</translation>
    </message>
    <message>
        <source>End the show (Esc)</source>
        <translation>ショーを終了 (Esc)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>一時停止 (スペース)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>再生 (スペース)</translation>
    </message>
    <message>
        <source>%1 to go until %2</source>
        <translation>%2 まであと %1</translation>
    </message>
    <message>
        <source>Waiting on black. Space starts the show</source>
        <translation>黒い画面で待機中。スペースキーでショーが始まります</translation>
    </message>
    <message>
        <source>The show is over</source>
        <translation>ショーは終了しました</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>再生中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Starts in %1, to be on time for %2</source>
        <translation>%2 に合わせて、あと %1 で開始</translation>
    </message>
</context>
<context>
    <name>kamuro::Presenting</name>
    <message>
        <source>&amp;Present…</source>
        <translation>上映(&amp;P)…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>上映</translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n cue(s) that you fired?</source>
        <translation>
            <numerusform>打ち上げた %n 個のキューを残しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>They are added to the show, at the times when you fired them.</source>
        <translation>打ち上げたときの時間でショーに追加されます。</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>残す(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Keep the performance</source>
        <translation>ライブの打ち上げを残す</translation>
    </message>
    <message>
        <source>Present n&amp;ow</source>
        <translation>今すぐ上映(&amp;O)</translation>
    </message>
    <message>
        <source>They are added to “%1”, which was presented and is opened again.</source>
        <translation>上映した「%1」を再び開き、そこに追加します。</translation>
    </message>
    <message>
        <source>Present the show all the same?</source>
        <translation>それでもショーを上映しますか？</translation>
    </message>
    <message>
        <source>The show cannot take these cues.</source>
        <translation>これらのキューはショーに入れられません。</translation>
    </message>
    <message>
        <source>The performance is kept. Open it with File ▸ Recover unsaved work.</source>
        <translation>ライブの打ち上げは残してあります。ファイル ▸ 未保存の作業を復元 で開いてください。</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetBrowser</name>
    <message>
        <source>Built-in</source>
        <translation>内蔵</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>This show</source>
        <translation>このショー</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search presets</source>
        <translation>プリセットを検索</translation>
    </message>
    <message>
        <source>Your library is empty.

Design a preset and choose “Save to library”, or import a .kpreset file.</source>
        <translation>ライブラリは空です。

プリセットを作って「ライブラリに保存」を選ぶか、.kpreset ファイルをインポートしてください。</translation>
    </message>
    <message>
        <source>Presets that you place or edit are copied here, and saved with the show.</source>
        <translation>配置または編集したプリセットはここにコピーされ、ショーと一緒に保存されます。</translation>
    </message>
    <message>
        <source>No preset matches.</source>
        <translation>一致するプリセットはありません。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Describe a preset</source>
        <translation>プリセットを記述</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>その他のコマンド</translation>
    </message>
    <message>
        <source>Pack: %1</source>
        <translation>パック：%1</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetCommands</name>
    <message>
        <source>Kamuro presets (*.kpreset)</source>
        <translation>Kamuro プリセット (*.kpreset)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>削除(&amp;L)</translation>
    </message>
    <message>
        <source>Make &amp;unique</source>
        <translation>個別化(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Save to library</source>
        <translation>ライブラリに保存(&amp;S)</translation>
    </message>
    <message>
        <source>Export the &amp;whole library…</source>
        <translation>ライブラリ全体をエクスポート(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;New preset</source>
        <translation>新しいプリセット(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>複製(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Give the selected cues a copy of their own, so that edits leave the others alone</source>
        <translation>選択したキューに専用のコピーを持たせ、編集がほかのキューに及ばないようにします</translation>
    </message>
    <message>
        <source>New preset</source>
        <translation>新しいプリセット</translation>
    </message>
    <message>
        <source>Duplicate preset</source>
        <translation>プリセットを複製</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>プリセットをインポート</translation>
    </message>
    <message>
        <source>Rename preset</source>
        <translation>プリセット名を変更</translation>
    </message>
    <message>
        <source>The preset was not renamed.</source>
        <translation>プリセット名は変更されませんでした。</translation>
    </message>
    <message>
        <source>Delete %1 from this show?</source>
        <translation>このショーから%1を削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete preset</source>
        <translation>プリセットを削除</translation>
    </message>
    <message>
        <source>Delete %1 from your library?</source>
        <translation>ライブラリから%1を削除しますか？</translation>
    </message>
    <message>
        <source>The preset was not deleted.</source>
        <translation>プリセットは削除されませんでした。</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何もインポートされませんでした。</translation>
    </message>
    <message>
        <source>Parts of the file were not understood.</source>
        <translation>ファイルの一部を解釈できませんでした。</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Export presets</source>
        <translation>プリセットをエクスポート</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>何もエクスポートされませんでした。</translation>
    </message>
    <message>
        <source>Your library already has %1, with another design.</source>
        <translation>ライブラリには、デザインの異なる%1がすでにあります。</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>両方残す</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation>プリセットは保存されませんでした。</translation>
    </message>
    <message>
        <source>“%1” is in your library.</source>
        <translation>「%1」はライブラリに入っています。</translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s) added to your library.</source>
        <translation>
            <numerusform>%n 個のプリセットをライブラリに追加しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Star or unstar as a &amp;favourite</source>
        <translation>お気に入りに追加／解除(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Copy as text</source>
        <translation>テキストとしてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste from text</source>
        <translation>テキストから貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Export star positions as CSV…</source>
        <translation>星の座標を CSV でエクスポート…</translation>
    </message>
    <message>
        <source>Export star positions as SVG…</source>
        <translation>星の座標を SVG でエクスポート…</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n preset(s) as text.</source>
        <translation>
            <numerusform>%n 個のプリセットをテキストとしてコピーしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard: %1</source>
        <translation>クリップボード：%1</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表 (*.csv)</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG 画像 (*.svg)</translation>
    </message>
    <message>
        <source>Export star positions</source>
        <translation>星の座標をエクスポート</translation>
    </message>
    <message>
        <source>Exported the stars of “%1”.</source>
        <translation>「%1」の星をエクスポートしました。</translation>
    </message>
    <message>
        <source>Save to library</source>
        <translation>ライブラリに保存</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1 にエクスポートしました</translation>
    </message>
    <message>
        <source>You can restore from the trash. Shows keep their own copies.</source>
        <translation>ゴミ箱から元に戻せます。各ショーのコピーは残ります。</translation>
    </message>
    <message>
        <source>Reading the presets…</source>
        <translation>プリセットを読み込んでいます…</translation>
    </message>
    <message>
        <source>&amp;Variations…</source>
        <translation>バリエーション(&amp;V)…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Export as a pac&amp;k…</source>
        <translation>パックとして書き出す(&amp;K)…</translation>
    </message>
    <message>
        <source>Import presets into your library</source>
        <translation>プリセットをライブラリに読み込む</translation>
    </message>
    <message>
        <source>Export %1 to a file</source>
        <translation>%1をファイルに書き出す</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetEditor</name>
    <message>
        <source>Change shape</source>
        <translation>形を変更</translation>
    </message>
    <message>
        <source>Rename preset</source>
        <translation>プリセット名を変更</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetGrid</name>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetHeader</name>
    <message>
        <source>Name of the preset</source>
        <translation>プリセットの名前</translation>
    </message>
    <message>
        <source>Click to rename</source>
        <translation>クリックして名前を変更</translation>
    </message>
    <message>
        <source>An edit makes a copy in this show.</source>
        <translation>編集するとこのショーにコピーされます。</translation>
    </message>
    <message>
        <source>This show’s copy. No cue uses it yet.</source>
        <translation>このショーのコピー。キューでは未使用。</translation>
    </message>
    <message>
        <source>Calibre</source>
        <translation>口径</translation>
    </message>
    <message>
        <source>Change calibre</source>
        <translation>口径を変更</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>色を変更</translation>
    </message>
    <message>
        <source>Change this colour in the whole preset</source>
        <translation>この色をプリセット全体で変更</translation>
    </message>
    <message numerus="yes">
        <source>Edits change %n cue(s).</source>
        <translation>
            <numerusform>編集は %n 個のキューに及びます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::PresetPanel</name>
    <message>
        <source>Layer: %1</source>
        <translation>レイヤー：%1</translation>
    </message>
    <message>
        <source>%1, for the whole preset</source>
        <translation>%1（プリセット全体）</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n 個のレイヤー</numerusform>
        </translation>
    </message>
    <message>
        <source>Morph of %1: %2</source>
        <translation>%1 のモーフ：%2</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetTool</name>
    <message>
        <source>Record a path with the pointer</source>
        <translation>ポインターでパスを記録</translation>
    </message>
    <message>
        <source>Press, move as the attractor should, and let go</source>
        <translation>ボタンを押し、アトラクターの動きをなぞって離します</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>「%1」を変更</translation>
    </message>
    <message>
        <source>Record path</source>
        <translation>パスを記録</translation>
    </message>
    <message>
        <source>Offset %1, %2</source>
        <translation>ずれ %1、%2</translation>
    </message>
    <message>
        <source>Solo: only this layer is shown</source>
        <translation>ソロ：このレイヤーだけを表示中</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>レイヤーを移動</translation>
    </message>
</context>
<context>
    <name>kamuro::Properties</name>
    <message>
        <source>This show</source>
        <translation>このショー</translation>
    </message>
    <message>
        <source>Sound of the fireworks</source>
        <translation>花火の音</translation>
    </message>
    <message>
        <source>Edit the cues from here</source>
        <translation>ここからのキューを編集</translation>
    </message>
    <message>
        <source>Position: %1</source>
        <translation>位置：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n selected position(s)</source>
        <translation>
            <numerusform>選択中の位置 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a cue, a song, a marker, a camera key or a position to edit it here.</source>
        <translation>キュー、曲、マーカー、カメラキー、位置を選ぶと、ここで編集できます。</translation>
    </message>
</context>
<context>
    <name>kamuro::Recovery</name>
    <message>
        <source>Recover &amp;unsaved work…</source>
        <translation>未保存の作業を復元(&amp;U)…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>復元できる未保存の作業はありません。</translation>
    </message>
    <message>
        <source>Your changes would not survive a crash, so save them now. %1</source>
        <translation>クラッシュすると変更が失われます。今すぐ保存してください。%1</translation>
    </message>
    <message>
        <source>Some unsaved work could not be read.</source>
        <translation>未保存の作業の一部を読み込めませんでした。</translation>
    </message>
    <message>
        <source>&amp;Keep it</source>
        <translation>残す(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Recover “%1”?</source>
        <translation>「%1」を復元しますか？</translation>
    </message>
    <message numerus="yes">
        <source>Kamuro ended before it was saved. It has %n cue(s), and was last changed on %1.</source>
        <translation>
            <numerusform>保存される前に Kamuro が終了しました。キューは %n 個、最終変更は %1 です。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>There is more to recover, in the File menu.</source>
        <translation>ほかにも復元できる作業が「ファイル」メニューにあります。</translation>
    </message>
    <message>
        <source>Reading unsaved work…</source>
        <translation>未保存の作業を読み込んでいます…</translation>
    </message>
</context>
<context>
    <name>kamuro::RevisionActions</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Insert bars or seconds…</source>
        <translation>小節や秒を挿入(&amp;I)…</translation>
    </message>
    <message>
        <source>Re&amp;move bars or seconds…</source>
        <translation>小節や秒を削除(&amp;M)…</translation>
    </message>
    <message>
        <source>S&amp;ummary…</source>
        <translation>集計(&amp;U)…</translation>
    </message>
    <message>
        <source>Replace a c&amp;olour in the show</source>
        <translation>ショーの色を置換(&amp;O)</translation>
    </message>
    <message>
        <source>Replace a c&amp;olour in the selection</source>
        <translation>選択範囲の色を置換(&amp;O)</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>挿入</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Insert time</source>
        <translation>時間を挿入</translation>
    </message>
    <message>
        <source>Remove time</source>
        <translation>時間を削除</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>その他の色…</translation>
    </message>
    <message>
        <source>Replace a colour</source>
        <translation>色を置換</translation>
    </message>
    <message numerus="yes">
        <source>Some of these cues are in %n block(s), among others.</source>
        <translation>
            <numerusform>これらのキューの一部は、他のキューと一緒に %n 個のブロックに入っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>To select them alone, their blocks must be broken into cues.</source>
        <translation>それだけを選ぶには、ブロックをキューに分解する必要があります。</translation>
    </message>
    <message>
        <source>&amp;Break the blocks</source>
        <translation>ブロックを分解(&amp;B)</translation>
    </message>
    <message>
        <source>Select &amp;whole blocks</source>
        <translation>ブロックごと選択(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Leave the blocks out</source>
        <translation>ブロックは除く(&amp;L)</translation>
    </message>
    <message>
        <source>Break into cues</source>
        <translation>キューに分解</translation>
    </message>
    <message>
        <source>Select &amp;by…</source>
        <translation>条件で選択(&amp;B)…</translation>
    </message>
    <message>
        <source>The cues, markers, titles and camera keys from there on come later.</source>
        <translation>そこから先のキュー、マーカー、タイトル、カメラキーが後ろへずれます。</translation>
    </message>
    <message>
        <source>The cues, markers, titles and camera keys in that time go, and the later ones move up.</source>
        <translation>その間のキュー、マーカー、タイトル、カメラキーは削除され、後のものが前へ詰められます。</translation>
    </message>
</context>
<context>
    <name>kamuro::ScenePanel</name>
    <message>
        <source>Backdrop</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>上空</translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation>シーンを変更</translation>
    </message>
</context>
<context>
    <name>kamuro::Selection</name>
    <message>
        <source>This block is inside a pattern. Place its pattern on its own to edit it.</source>
        <translation>このブロックはパターンの中にあります。編集するには、そのパターンを単独で配置してください。</translation>
    </message>
</context>
<context>
    <name>kamuro::SequenceTool</name>
    <message>
        <source>Sequence</source>
        <translation>シーケンス</translation>
    </message>
    <message>
        <source>The sky plays the sequence as you set it.</source>
        <translation>設定に合わせて空でシーケンスが再生されます。</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s)</source>
        <translation>
            <numerusform>%n 個のキュー</numerusform>
        </translation>
    </message>
    <message>
        <source>The show cannot take these cues.</source>
        <translation>これらのキューはショーに入れられません。</translation>
    </message>
</context>
<context>
    <name>kamuro::SetActions</name>
    <message>
        <source>Sets</source>
        <translation>セット</translation>
    </message>
    <message>
        <source>Make an alternative of this section</source>
        <translation>このセクションの別案を作る</translation>
    </message>
    <message>
        <source>You are now editing “%1”. Edit ▸ Sets goes back to the other.</source>
        <translation>「%1」を編集しています。編集 ▸ セット で元の案に戻れます。</translation>
    </message>
    <message>
        <source>Change set</source>
        <translation>セットを変更</translation>
    </message>
    <message>
        <source>Put the selection in a new set…</source>
        <translation>選択を新しいセットに入れる…</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>新しいセット</translation>
    </message>
    <message>
        <source>Take the selection out of its set</source>
        <translation>選択をセットから外す</translation>
    </message>
    <message>
        <source>%1 (muted)</source>
        <translation>%1（ミュート）</translation>
    </message>
    <message>
        <source>Use this alternative</source>
        <translation>この別案を使う</translation>
    </message>
    <message>
        <source>Select its cues</source>
        <translation>そのキューを選択</translation>
    </message>
    <message>
        <source>Put the selection in it</source>
        <translation>選択をここに入れる</translation>
    </message>
    <message>
        <source>%1 (locked)</source>
        <translation>%1（ロック中）</translation>
    </message>
</context>
<context>
    <name>kamuro::ShapePanel</name>
    <message>
        <source>Use the suggested stars</source>
        <translation>推奨の星の数を使う</translation>
    </message>
    <message numerus="yes">
        <source>Use %n star(s), to read clearly</source>
        <translation>
            <numerusform>星を %n 個にして見やすく</numerusform>
        </translation>
    </message>
    <message>
        <source>Meteors</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Size and stars</source>
        <translation>大きさと星</translation>
    </message>
    <message>
        <source>Hold in the sky</source>
        <translation>空で静止</translation>
    </message>
    <message>
        <source>The way to this figure</source>
        <translation>この図形への移り方</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
</context>
<context>
    <name>kamuro::ShowFiles</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>Save show</source>
        <translation>ショーを保存</translation>
    </message>
    <message>
        <source>Kamuro shows (*.kshow)</source>
        <translation>Kamuro ショー (*.kshow)</translation>
    </message>
    <message>
        <source>The show was not saved.</source>
        <translation>ショーは保存されませんでした。</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>If you don’t, they will be lost.</source>
        <translation>保存しないと変更は失われます。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don’t save</source>
        <translation>保存しない(&amp;D)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>最近使ったファイルはありません</translation>
    </message>
    <message>
        <source>The cue sheet could not be read.</source>
        <translation>キューシートを読み込めませんでした。</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>貼り付けるテキストがありません。</translation>
    </message>
    <message>
        <source>Copy the cells of a spreadsheet, with its header row.</source>
        <translation>表計算のセルを見出し行ごとコピーしてください。</translation>
    </message>
    <message>
        <source>Export the cue sheet</source>
        <translation>キューシートをエクスポート</translation>
    </message>
    <message>
        <source>The cue sheet was not saved.</source>
        <translation>キューシートは保存されませんでした。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1 にエクスポートしました</translation>
    </message>
    <message>
        <source>Something else has changed “%1” since you opened it.</source>
        <translation>「%1」は、開いた後にほかから変更されています。</translation>
    </message>
    <message>
        <source>Save under another name to keep both versions.</source>
        <translation>両方の版を残すには、別の名前で保存してください。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>「%1」を開いています…</translation>
    </message>
    <message>
        <source>Fitting the frame…</source>
        <translation>フレームを合わせています…</translation>
    </message>
    <message>
        <source>Parts of the file were not understood, so the show can be saved only under another name.</source>
        <translation>ファイルの一部を解釈できなかったため、ショーは別の名前でのみ保存できます。</translation>
    </message>
    <message>
        <source>All that Kamuro opens</source>
        <translation>Kamuro で開けるすべてのファイル</translation>
    </message>
    <message>
        <source>&amp;New show</source>
        <translation>新しいショー(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>kamuro::SiteActions</name>
    <message>
        <source>Add a str&amp;ucture…</source>
        <translation>構造物を追加(&amp;U)…</translation>
    </message>
    <message>
        <source>Lay &amp;out the positions…</source>
        <translation>位置を並べる(&amp;O)…</translation>
    </message>
    <message>
        <source>Remove the selection from the site</source>
        <translation>選択したものを会場から削除</translation>
    </message>
    <message>
        <source>Structure…</source>
        <translation>構造物…</translation>
    </message>
    <message>
        <source>Lay out…</source>
        <translation>並べる…</translation>
    </message>
    <message>
        <source>Add structure</source>
        <translation>構造物を追加</translation>
    </message>
    <message>
        <source>Its positions move with it. Drag it in the plan, and set its size and its lamps in the panel.</source>
        <translation>位置は構造物と一緒に動きます。平面図でドラッグし、大きさと照明はパネルで設定します。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>並べる</translation>
    </message>
    <message>
        <source>The selected positions are set out anew, and keep their cues.</source>
        <translation>選択した位置を並べ直します。キューはそのまま残ります。</translation>
    </message>
    <message>
        <source>All positions that are on no structure are set out anew, and keep their cues.</source>
        <translation>構造物の上にないすべての位置を並べ直します。キューはそのまま残ります。</translation>
    </message>
    <message>
        <source>Remove positions</source>
        <translation>位置を削除</translation>
    </message>
    <message>
        <source>Remove structure</source>
        <translation>構造物を削除</translation>
    </message>
    <message>
        <source>There is no photo to paint on.</source>
        <translation>塗るための写真がありません。</translation>
    </message>
    <message>
        <source>Paint the foreground</source>
        <translation>前景を塗る</translation>
    </message>
    <message>
        <source>Pick the sky, or paint the &amp;foreground…</source>
        <translation>空を選ぶ・前景を塗る(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>kamuro::SleepInhibitor</name>
    <message>
        <source>Presenting a show</source>
        <translation>ショーを上映中</translation>
    </message>
    <message>
        <source>Kamuro cannot keep this screen from locking. Turn off the screensaver and the lock for the show.</source>
        <translation>Kamuro はこの画面のロックを防げません。ショーの間はスクリーンセーバーとロックをオフにしてください。</translation>
    </message>
    <message>
        <source>Kamuro cannot keep this machine awake. Turn off sleep and the screen lock for the show.</source>
        <translation>Kamuro はこのマシンのスリープを防げません。ショーの間はスリープと画面ロックをオフにしてください。</translation>
    </message>
</context>
<context>
    <name>kamuro::Soundtrack</name>
    <message>
        <source>“%1” cannot be played: %2.</source>
        <translation>「%1」を再生できません：%2。</translation>
    </message>
    <message>
        <source>it was not loaded</source>
        <translation>読み込まれていません</translation>
    </message>
    <message>
        <source>Measure the music</source>
        <translation>音楽の長さを測定</translation>
    </message>
    <message>
        <source>Add music</source>
        <translation>音楽を追加</translation>
    </message>
    <message>
        <source>Locate the music</source>
        <translation>音楽の場所を指定</translation>
    </message>
    <message>
        <source>Find the beats</source>
        <translation>拍を検出</translation>
    </message>
    <message>
        <source>it is still loading</source>
        <translation>まだ読み込み中です</translation>
    </message>
    <message>
        <source>Replace the song</source>
        <translation>曲を置き換え</translation>
    </message>
</context>
<context>
    <name>kamuro::Speaker</name>
    <message>
        <source>No sound device was found, so the show plays without sound until there is one.</source>
        <translation>音声デバイスが見つからないため、見つかるまでショーは無音で再生されます。</translation>
    </message>
</context>
<context>
    <name>kamuro::StarsPanel</name>
    <message>
        <source>Fire of the figure</source>
        <translation>図形の炎</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Change of colour</source>
        <translation>色の変化</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星の数</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火の粉</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>見た目</translation>
    </message>
</context>
<context>
    <name>kamuro::StylePicker</name>
    <message>
        <source>Paste the style</source>
        <translation>スタイルを貼り付け</translation>
    </message>
    <message>
        <source>The style could not be removed.</source>
        <translation>スタイルを削除できませんでした。</translation>
    </message>
    <message>
        <source>Copy the style</source>
        <translation>スタイルをコピー</translation>
    </message>
    <message>
        <source>Give all figures of the preset this style</source>
        <translation>プリセットのすべての図形をこのスタイルにする</translation>
    </message>
    <message>
        <source>Change style</source>
        <translation>スタイルを変更</translation>
    </message>
    <message>
        <source>Save the style to my library…</source>
        <translation>スタイルをマイライブラリに保存…</translation>
    </message>
    <message>
        <source>Copy or save the style</source>
        <translation>スタイルのコピーと保存</translation>
    </message>
    <message>
        <source>Style: %1</source>
        <translation>スタイル：%1</translation>
    </message>
    <message>
        <source>Style: edited</source>
        <translation>スタイル：編集済み</translation>
    </message>
    <message>
        <source>Save the style</source>
        <translation>スタイルを保存</translation>
    </message>
    <message>
        <source>My style</source>
        <translation>マイスタイル</translation>
    </message>
    <message>
        <source>The style could not be saved.</source>
        <translation>スタイルを保存できませんでした。</translation>
    </message>
    <message>
        <source>Remove the style from my library…</source>
        <translation>スタイルをマイライブラリから削除…</translation>
    </message>
    <message>
        <source>Remove the style “%1” from your library?</source>
        <translation>スタイル「%1」をライブラリから削除しますか？</translation>
    </message>
    <message>
        <source>Its file goes to the trash. Figures that have the style keep it.</source>
        <translation>ファイルはゴミ箱に移動します。このスタイルの図形はそのままです。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>kamuro::TapIn</name>
    <message>
        <source>&amp;Tap in</source>
        <translation>タップ入力(&amp;T)</translation>
    </message>
</context>
<context>
    <name>kamuro::TextPage</name>
    <message>
        <source>Bold</source>
        <translation>太字</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>Change text</source>
        <translation>文字を変更</translation>
    </message>
    <message>
        <source>Change lettering</source>
        <translation>文字のスタイルを変更</translation>
    </message>
    <message>
        <source>Change font</source>
        <translation>フォントを変更</translation>
    </message>
    <message>
        <source>%1 (not installed)</source>
        <translation>%1（未インストール）</translation>
    </message>
</context>
<context>
    <name>kamuro::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>kamuro::TimelineDrags</name>
    <message>
        <source>Move marker</source>
        <translation>マーカーを移動</translation>
    </message>
    <message>
        <source>Move the end</source>
        <translation>終わりを移動</translation>
    </message>
    <message>
        <source>Copy cues</source>
        <translation>キューをコピー</translation>
    </message>
    <message>
        <source>Move cues</source>
        <translation>キューを移動</translation>
    </message>
    <message>
        <source>Move camera key</source>
        <translation>カメラキーを移動</translation>
    </message>
    <message numerus="yes">
        <source>%n bar(s)</source>
        <translation>
            <numerusform>%n 小節</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n beat(s)</source>
        <translation>
            <numerusform>%n 拍</numerusform>
        </translation>
    </message>
    <message>
        <source>Move section</source>
        <translation>区間を移動</translation>
    </message>
    <message>
        <source>Move the song</source>
        <translation>曲を移動</translation>
    </message>
    <message>
        <source>Trim the song</source>
        <translation>曲をトリム</translation>
    </message>
    <message>
        <source>Move title</source>
        <translation>タイトルを移動</translation>
    </message>
</context>
<context>
    <name>kamuro::TimelinePane</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Listening to “%1”…</source>
        <translation>「%1」を解析中…</translation>
    </message>
    <message>
        <source>&amp;Snap to beats, markers and cues</source>
        <translation>拍、マーカー、キューにスナップ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Follow the playhead</source>
        <translation>再生ヘッドに追従(&amp;F)</translation>
    </message>
    <message>
        <source>Cue &amp;list</source>
        <translation>キューリスト(&amp;L)</translation>
    </message>
    <message>
        <source>Zoom the timeline &amp;out</source>
        <translation>タイムラインを縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom the timeline &amp;in</source>
        <translation>タイムラインを拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Fit the &amp;whole show on the timeline</source>
        <translation>ショー全体をタイムラインに収める(&amp;W)</translation>
    </message>
    <message>
        <source>Arrange the selected cues</source>
        <translation>選択したキューを配置</translation>
    </message>
    <message>
        <source>Fold the tracks, or add a position</source>
        <translation>トラックをまとめる、または位置を追加</translation>
    </message>
    <message>
        <source>Fold the tracks when there are &amp;many</source>
        <translation>トラックが多いときはまとめる(&amp;M)</translation>
    </message>
    <message>
        <source>A track for &amp;each position</source>
        <translation>位置ごとに 1 トラック(&amp;E)</translation>
    </message>
    <message>
        <source>Fold the tracks into &amp;groups</source>
        <translation>トラックをグループにまとめる(&amp;G)</translation>
    </message>
    <message>
        <source>Fold the tracks into o&amp;ne lane</source>
        <translation>トラックを 1 本にまとめる(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Rename marker…</source>
        <translation>マーカー名を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;move marker</source>
        <translation>マーカーを削除(&amp;M)</translation>
    </message>
    <message>
        <source>Count &amp;bars and beats</source>
        <translation>小節と拍で数える(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Go to a time or a bar…</source>
        <translation>時刻や小節へ移動(&amp;G)…</translation>
    </message>
    <message>
        <source>Large wa&amp;veform</source>
        <translation>大きな波形(&amp;V)</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Add or remove a hit here</source>
        <translation>ここのヒットを追加・削除</translation>
    </message>
</context>
<context>
    <name>kamuro::TitleActions</name>
    <message>
        <source>Choose a logo…</source>
        <translation>ロゴを選ぶ…</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>ロゴを削除</translation>
    </message>
    <message>
        <source>Add a title card</source>
        <translation>タイトル画面を追加</translation>
    </message>
    <message>
        <source>Add a caption at the playhead</source>
        <translation>再生位置に字幕を追加</translation>
    </message>
    <message>
        <source>Add an end card</source>
        <translation>エンド画面を追加</translation>
    </message>
    <message>
        <source>Add a logo in the corner…</source>
        <translation>隅にロゴを追加…</translation>
    </message>
    <message>
        <source>Change logo</source>
        <translation>ロゴを変更</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>ロゴを選ぶ</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>Reading the logo…</source>
        <translation>ロゴを読み込んでいます…</translation>
    </message>
    <message>
        <source>The logo could not be read.</source>
        <translation>ロゴを読み込めませんでした。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Add title</source>
        <translation>タイトルを追加</translation>
    </message>
</context>
<context>
    <name>kamuro::Tr</name>
    <message>
        <source>Far left</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Far right</source>
        <translation>右端</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>これはファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>ファイルが上限の %1 MB を超えています</translation>
    </message>
    <message>
        <source>could not be saved (%1). The old file is unchanged.</source>
        <translation>保存できませんでした（%1）。元のファイルは変更されていません。</translation>
    </message>
    <message>
        <source>could not be saved (%1).</source>
        <translation>保存できませんでした（%1）。</translation>
    </message>
    <message>
        <source>could not be saved (%1). Any old frames are unchanged.</source>
        <translation>保存できませんでした（%1）。既存のフレームは変更されていません。</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>キャンセルされました</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>a colour such as &quot;#ff2050&quot;</source>
        <translation>&quot;#ff2050&quot; のような色</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>a comma stands before a closing bracket</source>
        <translation>閉じ括弧の前にコンマがあります</translation>
    </message>
    <message>
        <source>the file ends too soon; it may have been cut short</source>
        <translation>ファイルが途中で終わっています。切れている可能性があります</translation>
    </message>
    <message>
        <source>JSON cannot hold comments</source>
        <translation>JSON にはコメントを書けません</translation>
    </message>
    <message>
        <source>JSON needs straight double quotes</source>
        <translation>JSON には半角の二重引用符が必要です</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>有効な JSON ではありません（%1）</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>{ } で囲んだオブジェクト</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ] で囲んだリスト</translation>
    </message>
    <message>
        <source>there are %1 of these, past the limit of %2</source>
        <translation>%1 個あり、上限の %2 個を超えています</translation>
    </message>
    <message>
        <source>%1: unknown key, ignored</source>
        <translation>%1：不明なキーのため無視しました</translation>
    </message>
    <message>
        <source>more unknown keys follow</source>
        <translation>不明なキーがほかにもあります</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>必要な値：%1、実際の値：%2</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>line 1: this is not a Kamuro file, which starts with {</source>
        <translation>1 行目：Kamuro のファイルではありません。Kamuro のファイルは { で始まります</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>%1 行 %2 列：%3</translation>
    </message>
    <message>
        <source>the file is of version %1, from a newer Kamuro; this one reads up to version %2</source>
        <translation>ファイルは新しい Kamuro のバージョン %1 形式です。この Kamuro が読めるのはバージョン %2 までです</translation>
    </message>
    <message>
        <source>a whole number from 1</source>
        <translation>1 以上の整数</translation>
    </message>
    <message>
        <source>it would be larger than the limit of %1 MB</source>
        <translation>上限の %1 MB を超えてしまいます</translation>
    </message>
    <message>
        <source>this is not a Kamuro file, whose &quot;format&quot; is &quot;%1&quot; or &quot;%2&quot;</source>
        <translation>Kamuro のファイルではありません。Kamuro のファイルの &quot;format&quot; は &quot;%1&quot; または &quot;%2&quot; です</translation>
    </message>
    <message>
        <source>the file holds no presets</source>
        <translation>ファイルにプリセットがありません</translation>
    </message>
    <message>
        <source>neither this show nor Kamuro has a preset named “%1”</source>
        <translation>このショーにも Kamuro にも「%1」というプリセットはありません</translation>
    </message>
    <message>
        <source>this show has no position named “%1”</source>
        <translation>このショーに「%1」という位置はありません</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>秒</translation>
    </message>
    <message>
        <source>%1 is outside the limits of %2 to %3</source>
        <translation>%1 は %2 から %3 までの範囲外です</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 characters</source>
        <translation>テキストが上限の %1 文字を超えています</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <translation>プリセットには名前が必要です</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Too many stars at once</source>
        <translation>同時に燃える星が多すぎます</translation>
    </message>
    <message>
        <source>A countdown takes 10 seconds. Put the playhead where it should end, at 0:10 or later.</source>
        <translation>カウントダウンには 10 秒かかります。終えたい時点（0:10 以降）に再生ヘッドを置いてください。</translation>
    </message>
    <message>
        <source>a list such as %1</source>
        <translation>%1 のようなリスト</translation>
    </message>
    <message>
        <source>a number for each letter, such as {&quot;a&quot;: 2}</source>
        <translation>{&quot;a&quot;: 2} のような文字ごとの数値</translation>
    </message>
    <message>
        <source>the picture is %1×%2 pixels, past the limit of %3 million</source>
        <translation>画像は %1×%2 ピクセルで、上限の %3 メガピクセルを超えています</translation>
    </message>
    <message>
        <source>the SVG links to another file; embed that in it, or remove the link</source>
        <translation>SVG が別のファイルにリンクしています。埋め込むか、リンクを削除してください</translation>
    </message>
    <message>
        <source>line %1: the SVG is damaged (%2)</source>
        <translation>%1 行目：SVG が壊れています（%2）</translation>
    </message>
    <message>
        <source>nothing in the picture stands out from its background</source>
        <translation>画像に背景と区別できるものがありません</translation>
    </message>
    <message>
        <source>there are more points than the limit of %1</source>
        <translation>点の数が上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>at character %1: %2</source>
        <translation>%1 文字目：%2</translation>
    </message>
    <message>
        <source>the range must end after it begins</source>
        <translation>範囲の終了は開始より後にしてください</translation>
    </message>
    <message>
        <source>the formula has no finite point in its range</source>
        <translation>数式の範囲内に有限の点がありません</translation>
    </message>
    <message>
        <source>the formula gives a single point, not a shape</source>
        <translation>数式が形ではなく 1 つの点になります</translation>
    </message>
    <message>
        <source>this must be a number, such as 6.5 or 2π</source>
        <translation>6.5 や 2π のような数値にしてください</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝶</translation>
    </message>
    <message>
        <source>Cardioid</source>
        <translation>カージオイド</translation>
    </message>
    <message>
        <source>Limaçon</source>
        <translation>リマソン</translation>
    </message>
    <message>
        <source>Lemniscate</source>
        <translation>レムニスケート</translation>
    </message>
    <message>
        <source>Woven rose</source>
        <translation>編みバラ</translation>
    </message>
    <message>
        <source>Nautilus</source>
        <translation>オウムガイ</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>歯車</translation>
    </message>
    <message>
        <source>Shamrock</source>
        <translation>クローバー</translation>
    </message>
    <message>
        <source>Astroid</source>
        <translation>アステロイド</translation>
    </message>
    <message>
        <source>Lissajous figure</source>
        <translation>リサジュー図形</translation>
    </message>
    <message>
        <source>Spirograph</source>
        <translation>スピログラフ</translation>
    </message>
    <message>
        <source>Trefoil knot</source>
        <translation>三葉結び目</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>the formula is empty</source>
        <translation>数式が空です</translation>
    </message>
    <message>
        <source>something is missing at the end</source>
        <translation>末尾に何かが足りません</translation>
    </message>
    <message>
        <source>something is missing before this bracket</source>
        <translation>この括弧の前に何かが足りません</translation>
    </message>
    <message>
        <source>this bracket was never opened</source>
        <translation>この括弧に対応する開き括弧がありません</translation>
    </message>
    <message>
        <source>“%1” does not belong here</source>
        <translation>「%1」はここには置けません</translation>
    </message>
    <message>
        <source>a sign is missing between two numbers</source>
        <translation>2 つの数値の間に演算子がありません</translation>
    </message>
    <message>
        <source>there is no function or name “%1”</source>
        <translation>「%1」という関数や名前はありません</translation>
    </message>
    <message>
        <source>“%1” is a result here; the variable is θ or t</source>
        <translation>ここでは「%1」は結果です。変数は θ または t です</translation>
    </message>
    <message>
        <source>a function to the power −1 can mean two things; write asin(…) or 1/sin(…)</source>
        <translation>関数の −1 乗には 2 通りの意味があります。asin(…) または 1/sin(…) と書いてください</translation>
    </message>
    <message>
        <source>“%1” takes two values in brackets</source>
        <translation>「%1」には括弧内に 2 つの値が必要です</translation>
    </message>
    <message>
        <source>a comma and a second value are missing</source>
        <translation>コンマと 2 つ目の値がありません</translation>
    </message>
    <message>
        <source>this “%1” is never closed</source>
        <translation>この「%1」が閉じられていません</translation>
    </message>
    <message>
        <source>no font on this machine has an outline for “%1” (U+%2)</source>
        <translation>このコンピューターには「%1」(U+%2) の輪郭を持つフォントがありません</translation>
    </message>
    <message>
        <source>the text is empty</source>
        <translation>文字が入力されていません</translation>
    </message>
    <message>
        <source>with its copies, the drawing has more points than the limit of %1</source>
        <translation>コピーを含めると、手描きの点の数が上限の %1 個を超えます</translation>
    </message>
    <message>
        <source>the drawing is empty; it needs a stroke</source>
        <translation>何も描かれていません。ストロークが必要です</translation>
    </message>
    <message>
        <source>the picture has no outline</source>
        <translation>画像に輪郭がありません</translation>
    </message>
    <message>
        <source>there are more layers than the limit of %1</source>
        <translation>レイヤーの数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>child layers go deeper than the limit of %1</source>
        <translation>子レイヤーの深さが上限の %1 を超えています</translation>
    </message>
    <message>
        <source>layer %1: %2</source>
        <translation>レイヤー %1：%2</translation>
    </message>
    <message>
        <source>there are no layers</source>
        <translation>レイヤーがありません</translation>
    </message>
    <message>
        <source>the cake has no shots</source>
        <translation>連発に一発もありません</translation>
    </message>
    <message>
        <source>there are %1 stars, past the limit of %2 in one preset</source>
        <translation>星が %1 個あり、1 つのプリセットの上限 %2 個を超えています</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>「%1」：%2</translation>
    </message>
    <message>
        <source>Strontium red</source>
        <translation>ストロンチウムの紅</translation>
    </message>
    <message>
        <source>Sodium yellow</source>
        <translation>ナトリウムの黄</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金</translation>
    </message>
    <message>
        <source>Barium lime</source>
        <translation>バリウムの黄緑</translation>
    </message>
    <message>
        <source>Barium green</source>
        <translation>バリウムの緑</translation>
    </message>
    <message>
        <source>Copper blue</source>
        <translation>銅の青</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>銀</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>消灯</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>A design and preview tool for fireworks. It fires nothing and gives no safety distances.

The German, Japanese and Chinese texts are model-translated.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>花火のデザインとプレビューのためのツールです。実際の点火は行わず、保安距離も示しません。

ドイツ語、日本語、中国語のテキストは AI モデルによる翻訳です。

GNU General Public License バージョン 3 以降に基づくフリーソフトウェアです。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Kamuro</source>
        <translation>Kamuro について(&amp;A)</translation>
    </message>
    <message>
        <source>There are no beats here. Add music, or tap its tempo.</source>
        <translation>ここには拍がありません。音楽を追加するか、テンポをタップしてください。</translation>
    </message>
    <message>
        <source>There are no presets to compose with.</source>
        <translation>自動構成に使えるプリセットがありません。</translation>
    </message>
    <message>
        <source>The music has too few beats to compose to. It needs two bars at least.</source>
        <translation>自動構成するには拍が少なすぎます。2 小節以上必要です。</translation>
    </message>
    <message>
        <source>A position needs a name.</source>
        <translation>位置には名前が必要です。</translation>
    </message>
    <message>
        <source>the show has no presets</source>
        <translation>ショーにプリセットがありません</translation>
    </message>
    <message>
        <source>this is there already; choose a new name for the folder</source>
        <translation>すでに存在します。フォルダーに別の名前を付けてください</translation>
    </message>
    <message>
        <source>very %1</source>
        <translation>とても %1</translation>
    </message>
    <message>
        <source>slightly %1</source>
        <translation>やや %1</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>曲導</translation>
    </message>
    <message>
        <source>pistil</source>
        <translation>芯</translation>
    </message>
    <message>
        <source>changing to %1</source>
        <translation>%1 に変化</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>%1 付き</translation>
    </message>
    <message numerus="yes">
        <source>A %1 mm cake (%2) of %n shot(s) in %3 s</source>
        <translation>
            <numerusform>%3 秒で %n 発の %1 mm 連発（%2）</numerusform>
        </translation>
    </message>
    <message>
        <source>A %1 mm shell that breaks at %2 m</source>
        <translation>高さ %2 m で開く %1 mm の玉</translation>
    </message>
    <message>
        <source>A %1 mm effect that lasts %2 s</source>
        <translation>%2 秒続く %1 mm の効果</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>; then </source>
        <translation>、次に </translation>
    </message>
    <message>
        <source>; and </source>
        <translation>、および </translation>
    </message>
    <message>
        <source>a stand-in, as no effect or colour is named</source>
        <translation>効果も色も指定されていないため代用</translation>
    </message>
    <message>
        <source>“%1” is taken for “%2”.</source>
        <translation>「%1」は「%2」と解釈しました。</translation>
    </message>
    <message>
        <source>The sheet would be %1×%2, past the limit of %3 pixels a side.</source>
        <translation>シートが %1×%2 になり、一辺の上限 %3 ピクセルを超えます。</translation>
    </message>
    <message>
        <source>There are %1 frames, and the sheet has only %2 cells.</source>
        <translation>フレームは %1 枚ありますが、シートのセルは %2 個しかありません。</translation>
    </message>
    <message>
        <source>%1×%2 is past the limit of %3×%4 for a frame.</source>
        <translation>%1×%2 はフレームの上限 %3×%4 を超えています。</translation>
    </message>
    <message>
        <source>a list of seconds</source>
        <translation>秒数のリスト</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>Burst time</source>
        <translation>開発時間</translation>
    </message>
    <message>
        <source>Ignition</source>
        <translation>点火</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Effect, if none</source>
        <translation>効果（予備）</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>モジュール</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Calibre</source>
        <translation>口径</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持続時間</translation>
    </message>
    <message>
        <source>Fuse delay</source>
        <translation>導火遅延</translation>
    </message>
    <message>
        <source>Prefire</source>
        <translation>先行点火</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前後</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Original text</source>
        <translation>元の記述</translation>
    </message>
    <message>
        <source>there are more rows than the limit of %1 cues</source>
        <translation>行数がキューの上限 %1 個を超えています</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目：%2</translation>
    </message>
    <message>
        <source>this is not Unicode text; save the sheet as “CSV UTF-8”</source>
        <translation>Unicode のテキストではありません。シートを「CSV UTF-8」で保存してください</translation>
    </message>
    <message>
        <source>line %1: a quote is never closed, so the row is left out</source>
        <translation>%1 行目：引用符が閉じられていないため、この行は除外します</translation>
    </message>
    <message>
        <source>line %1: the row has more cells than the header, so it is left out; put quotes around a cell that holds “%2”</source>
        <translation>%1 行目：見出しよりセルが多いため、この行は除外します。「%2」を含むセルは引用符で囲んでください</translation>
    </message>
    <message>
        <source>The preset “%1”.</source>
        <translation>プリセット「%1」。</translation>
    </message>
    <message numerus="yes">
        <source>line %1: there is no description, so a stand-in is fired (%n cue(s))</source>
        <translation>
            <numerusform>%1 行目：記述がないため、代用の効果を打ち上げます（キュー %n 個）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1: “%2” names no effect, so a stand-in is fired (%n cue(s))</source>
        <translation>
            <numerusform>%1 行目：「%2」に効果の名前がないため、代用の効果を打ち上げます（キュー %n 個）</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: these words were not understood: %2</source>
        <translation>%1 行目：次の語を解釈できませんでした：%2</translation>
    </message>
    <message>
        <source>the row is a total, so it is left out</source>
        <translation>合計の行のため除外します</translation>
    </message>
    <message>
        <source>the row comes after END, so it is left out</source>
        <translation>END より後の行のため除外します</translation>
    </message>
    <message>
        <source>an alternate is fired by hand, so it is not on the timeline</source>
        <translation>予備（ALTERNATE）は手動で点火するため、タイムラインには載せません</translation>
    </message>
    <message>
        <source>there are more cues than the limit of %1, or more steps than that of %2</source>
        <translation>キューが上限の %1 個を超えているか、ステップが上限の %2 個を超えています</translation>
    </message>
    <message>
        <source>the sheet has no cues</source>
        <translation>シートにキューがありません</translation>
    </message>
    <message>
        <source>no row could be read; %1</source>
        <translation>どの行も読み取れませんでした。%1</translation>
    </message>
    <message>
        <source>the sheet has no coordinates, so the places of the positions are guesses</source>
        <translation>シートに座標がないため、各位置の場所は推定です</translation>
    </message>
    <message>
        <source>identical cues that fire together are fanned out; their angles are guesses</source>
        <translation>同時に打ち上げる同一のキューは扇状に広げます。角度は推定です</translation>
    </message>
    <message>
        <source>%1: %2, so it is not used</source>
        <translation>%1：%2。この値は使いません</translation>
    </message>
    <message>
        <source>“%1” cannot be read</source>
        <translation>「%1」を読み取れません</translation>
    </message>
    <message>
        <source>the row has no time, so it is left out</source>
        <translation>時間のない行のため除外します</translation>
    </message>
    <message>
        <source>the cue is later than the limit of %1 hours, so it is left out</source>
        <translation>上限の %1 時間より後のキューのため除外します</translation>
    </message>
    <message>
        <source>no column holds the time; a cue sheet needs a header row with “Time” and “Effect”</source>
        <translation>時間の列がありません。キューシートには「Time」と「Effect」のある見出し行が必要です</translation>
    </message>
    <message>
        <source>no column holds the effect; a cue sheet needs a header row with “Time” and “Effect”</source>
        <translation>効果の列がありません。キューシートには「Time」と「Effect」のある見出し行が必要です</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s), %1 long. A preview: it gives no safety distances. ≈ marks a guess.</source>
        <translation>
            <numerusform>キュー %n 個、長さ %1。これはプレビューであり、保安距離は示しません。≈ は推定値です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Site plan</source>
        <translation>配置図</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>each time must be later than the one before</source>
        <translation>各時間は直前の時間より後にしてください</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>そのファイルはありません</translation>
    </message>
    <message>
        <source>%1: %2. The plain sky stands in for the photo.</source>
        <translation>%1：%2。写真の代わりに空のみを表示します。</translation>
    </message>
    <message>
        <source>%1: %2. The photo has no foreground.</source>
        <translation>%1：%2。写真は前景なしになります。</translation>
    </message>
    <message>
        <source>Kamuro needs the program ffmpeg for music and video, and could not start it. Install ffmpeg and try again.</source>
        <translation>音楽と動画には ffmpeg が必要ですが、起動できませんでした。ffmpeg をインストールして、もう一度試してください。</translation>
    </message>
    <message>
        <source>ffmpeg was stopped</source>
        <translation>ffmpeg が停止されました</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>the file has no sound track</source>
        <translation>ファイルに音声トラックがありません</translation>
    </message>
    <message>
        <source>this is not a sound or video file, or it is damaged</source>
        <translation>音声や動画のファイルではないか、壊れています</translation>
    </message>
    <message>
        <source>the file is damaged after %1 s (%2)</source>
        <translation>ファイルは %1 秒以降が壊れています（%2）</translation>
    </message>
    <message>
        <source>the file holds only silence</source>
        <translation>ファイルには無音しかありません</translation>
    </message>
    <message>
        <source>there is no room for the decoded music (%1)</source>
        <translation>デコードした音楽を置く空きがありません（%1）</translation>
    </message>
    <message>
        <source>the music is longer than the limit of %1 hours</source>
        <translation>音楽が上限の %1 時間を超えています</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前：</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>No sound device was found.</source>
        <translation>音声デバイスが見つかりませんでした。</translation>
    </message>
    <message>
        <source>Test bang</source>
        <translation>テスト音</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>上映</translation>
    </message>
    <message>
        <source>During the show, Space pauses, the arrows seek, M mutes, B fades to black and Esc ends it.</source>
        <translation>ショーの間は、スペースで一時停止、矢印キーで移動、M でミュート、B で暗転、Esc で終了します。</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>このスクリーン</translation>
    </message>
    <message>
        <source>The usual device</source>
        <translation>既定のデバイス</translation>
    </message>
    <message>
        <source>The start of the show</source>
        <translation>ショーの開始</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>スクリーン</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音声</translation>
    </message>
    <message>
        <source>So that</source>
        <translation>合わせる時点</translation>
    </message>
    <message>
        <source>falls at</source>
        <translation>合わせる時刻</translation>
    </message>
    <message>
        <source>The show joins in at once, part of the way through.</source>
        <translation>ショーはすぐに途中から始まります。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Compose a first draft, or play and tap cues in with the keys 1 to 9</source>
        <translation>自動構成で下書きを作るか、再生しながら 1～9 キーでキューを入力します</translation>
    </message>
    <message>
        <source>Drop in a song, or drag a preset here to add a cue</source>
        <translation>曲をドロップするか、プリセットをここへドラッグしてキューを追加します</translation>
    </message>
    <message>
        <source>Drag to move the playhead. Shift+drag marks a range</source>
        <translation>ドラッグで再生ヘッドを移動。Shift+ドラッグで範囲を指定</translation>
    </message>
    <message>
        <source>The end of the show. Drag it; double-click to let it follow the cues and the music</source>
        <translation>ショーの終わり。ドラッグで移動、ダブルクリックでキューと音楽に追従させます</translation>
    </message>
    <message>
        <source>The preset “%1” in each of the cake’s %2 tubes.</source>
        <translation>連発の %2 本の筒すべてにプリセット「%1」。</translation>
    </message>
    <message>
        <source>A cake has at most %1 different shots, so the others are left out.</source>
        <translation>連発の効果は最大 %1 種類のため、残りは省きます。</translation>
    </message>
    <message>
        <source>The shells of a cake have one height and one lift time, so the first that are stated are used.</source>
        <translation>連発の玉の開発高度と上昇時間は共通のため、最初に指定された値を使います。</translation>
    </message>
    <message>
        <source>The rows add up to %1, which is taken for the number of shots in place of %2.</source>
        <translation>各列の合計は %1 のため、%2 の代わりにこれを発数とします。</translation>
    </message>
    <message>
        <source>The shots do not fit a length of %1 s, and take %2 s.</source>
        <translation>打ち上げは %1 秒の長さに合わず、%2 秒かかります。</translation>
    </message>
    <message>
        <source>“%1” is taken for a size or a packing, and is not used.</source>
        <translation>「%1」は寸法または梱包と解釈し、使用しません。</translation>
    </message>
    <message>
        <source>“%1” is taken for the number of shots, not for seconds.</source>
        <translation>「%1」は秒数ではなく発数と解釈しました。</translation>
    </message>
    <message>
        <source>“%1” is taken for seconds, not for the number of shots.</source>
        <translation>「%1」は発数ではなく秒数と解釈しました。</translation>
    </message>
    <message>
        <source>“%1” is taken for a length, not for the calibre.</source>
        <translation>「%1」は口径ではなく長さと解釈しました。</translation>
    </message>
    <message>
        <source>“%1” is taken for the number of shots.</source>
        <translation>「%1」は発数と解釈しました。</translation>
    </message>
    <message>
        <source>“%1” is taken to give a calibre of %2 mm.</source>
        <translation>「%1」から口径を %2 mm と解釈しました。</translation>
    </message>
    <message>
        <source>“%1” is taken for the number of shots and their calibre.</source>
        <translation>「%1」は発数と口径と解釈しました。</translation>
    </message>
    <message>
        <source>There are several counts of shots, and the whole is taken to have %1.</source>
        <translation>発数が複数あるため、全体を %1 発と解釈しました。</translation>
    </message>
    <message>
        <source>“%1” is drawn as “%2”, the nearest that Kamuro has.</source>
        <translation>「%1」は、Kamuro で最も近い「%2」として描画します。</translation>
    </message>
    <message>
        <source>A %1 mm chain of %2 in %3 s</source>
        <translation>%3 秒で %2 発の %1 mm 連結玉</translation>
    </message>
    <message>
        <source>its links lead in a circle</source>
        <translation>リンクが循環しています</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>これはフォルダーです</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>it would replace “%1”, which the show is made from; choose another name</source>
        <translation>ショーの素材である「%1」が置き換えられてしまいます。別の名前を選んでください</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>読み取り専用です</translation>
    </message>
    <message>
        <source>frames of an earlier sequence would stay in this one: %1; remove them, or choose another name</source>
        <translation>以前の連番のフレームが残ってしまいます：%1。削除するか、別の名前を選んでください</translation>
    </message>
    <message>
        <source>its JSON would replace “%1”, which is not that of a sprite sheet; choose another name</source>
        <translation>JSON がスプライトシート用ではない「%1」を置き換えてしまいます。別の名前を選んでください</translation>
    </message>
    <message>
        <source>there is no folder %1</source>
        <translation>フォルダー %1 がありません</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>画像のためのメモリが足りません</translation>
    </message>
    <message>
        <source>line %1: this is not Unicode text (not UTF-8); save it as UTF-8, or for a spreadsheet, paste its cells as a cue sheet or save it as “CSV UTF-8”</source>
        <translation>%1 行目：Unicode（UTF-8）のテキストではありません。UTF-8 で保存してください。表計算の場合は、セルをキューシートとして貼り付けるか、「CSV UTF-8」で保存してください</translation>
    </message>
    <message>
        <source>the heading “%1” names no unit that is known, so it is read as if it had none</source>
        <translation>見出し「%1」の単位が不明のため、単位なしとして読みます</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>発数</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>終了時間</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>連結</translation>
    </message>
    <message>
        <source>“%1” names no effect, so “%2” is fired</source>
        <translation>「%1」は効果を表さないため、「%2」を打ち上げます</translation>
    </message>
    <message>
        <source>each of the %1 devices is taken for a whole chain, which is a guess</source>
        <translation>%1 個のそれぞれを連結全体とみなします。これは推定です</translation>
    </message>
    <message>
        <source>“%1” is a preset, so it keeps its own colours</source>
        <translation>「%1」はプリセットのため、元の色のままです</translation>
    </message>
    <message>
        <source>“%1” is in bars and beats; set the ruler to seconds, and export the markers again</source>
        <translation>「%1」は小節と拍です。ルーラーを秒にして、マーカーをエクスポートし直してください</translation>
    </message>
    <message>
        <source>the angles (%1) are not as many as the devices (%2), so they are used in turn</source>
        <translation>角度の数（%1）が個数（%2）と異なるため、順番に使います</translation>
    </message>
    <message>
        <source>the ignition is later than the burst, so it is not used</source>
        <translation>点火が開発より後のため使いません</translation>
    </message>
    <message>
        <source>the row is above the header, so it is left out</source>
        <translation>見出しより上の行のため除外します</translation>
    </message>
    <message>
        <source>The sheet’s count of %1 shots is not used, as the effect has %2.</source>
        <translation>効果は %2 発のため、シートの %1 発は使いません。</translation>
    </message>
    <message>
        <source>It lasts the sheet’s %1 s, not the description’s %2 s.</source>
        <translation>長さは説明の %2 秒ではなく、シートの %1 秒です。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1 列目</translation>
    </message>
    <message>
        <source>the sheet has firing addresses, so “%1” is taken for the ignition; if it is the burst, change it in the review, or head it “Burst time”</source>
        <translation>シートに点火アドレスがあるため、「%1」は点火とみなします。開発時間なら、確認画面で変更するか、見出しを「Burst time」にしてください</translation>
    </message>
    <message>
        <source>these columns are not used: %1</source>
        <translation>次の列は使いません：%1</translation>
    </message>
    <message>
        <source>the row drives a DMX lamp, so it is not fired</source>
        <translation>DMX 照明を制御する行のため打ち上げません</translation>
    </message>
    <message>
        <source>the row has no channel and no cue, so it is not fired</source>
        <translation>チャンネルもキューもない行のため打ち上げません</translation>
    </message>
    <message>
        <source>“%1” is started by hand, so it is put after the script before it</source>
        <translation>「%1」は手動で開始されるため、前のスクリプトの後に置きます</translation>
    </message>
    <message>
        <source>“%1” is a stretch of time, so it becomes a marker and is not fired</source>
        <translation>「%1」は時間の区間のため、マーカーにして打ち上げません</translation>
    </message>
    <message>
        <source>the heights of effects that have no lift are not used</source>
        <translation>上昇しない効果の高さは使いません</translation>
    </message>
    <message>
        <source>the heights are read as metres, but look like feet; if they are, put “(ft)” in the heading</source>
        <translation>高さはメートルとして読みますが、フィートのようです。その場合は見出しに「(ft)」を付けてください</translation>
    </message>
    <message>
        <source>“%1” has other coordinates than before, and stays at the first</source>
        <translation>「%1」の座標が前と異なるため、最初の座標のままにします</translation>
    </message>
    <message>
        <source>the time “%1” is read as %2 s into the show, which is a guess; choose another reading in the review, or with %3</source>
        <translation>時間「%1」はショーの開始から %2 秒と読みますが、推定です。別の読み方は確認画面か %3 で選んでください</translation>
    </message>
    <message>
        <source>“%1” names no unit, so it is taken to have that of the times; to change that, put a unit in the heading</source>
        <translation>「%1」に単位がないため、時間と同じ単位とみなします。変えるには見出しに単位を付けてください</translation>
    </message>
    <message>
        <source>“%1” names no unit, so it is taken to be in seconds; to change that, put a unit in the heading</source>
        <translation>「%1」に単位がないため、秒とみなします。変えるには見出しに単位を付けてください</translation>
    </message>
    <message>
        <source>“%1” is read as %2, with a mark for its thousands</source>
        <translation>「%1」は桁区切り付きの %2 として読みます</translation>
    </message>
    <message>
        <source>the sheet gives no frame rate, so %1 frames a second is a guess; choose another in the review, or with --frame-rate</source>
        <translation>シートにフレームレートがないため、毎秒 %1 フレームは推定です。別の値は確認画面か --frame-rate で選んでください</translation>
    </message>
    <message>
        <source>the times of day are counted from midnight, which is a guess; choose another reading in the review, or with --times clock</source>
        <translation>時刻は午前 0 時から数えますが、推定です。別の読み方は確認画面か --times clock で選んでください</translation>
    </message>
    <message>
        <source>the times are read as times of day, and the show opens at %1; choose another reading in the review, or with --times</source>
        <translation>時間は時刻として読み、ショーは %1 に始まります。別の読み方は確認画面か --times で選んでください</translation>
    </message>
    <message>
        <source>the show is taken to open at the timecode %1; choose another reading in the review, or with --times</source>
        <translation>ショーはタイムコード %1 に始まるとみなします。別の読み方は確認画面か --times で選んでください</translation>
    </message>
    <message>
        <source>It keeps its own burn, not the sheet’s %1 s.</source>
        <translation>シートの %1 秒ではなく、元の燃焼時間のままです。</translation>
    </message>
    <message>
        <source>Its length is shorter than its lift, so all its shots leave at once.</source>
        <translation>長さが上昇時間より短いため、全弾を同時に打ち上げます。</translation>
    </message>
    <message>
        <source>the times, such as “%1”, look like fractions of a day; give the column a time format in the spreadsheet, and save it again</source>
        <translation>「%1」などの時間は 1 日に対する割合のようです。表計算で列を時刻の書式にして、保存し直してください</translation>
    </message>
    <message>
        <source>the times, such as “%1”, look like milliseconds, but may be seconds or frames; choose in the review, or with --times milliseconds, --times seconds or --times frames</source>
        <translation>「%1」などの時間はミリ秒のようですが、秒やフレームかもしれません。確認画面か、--times milliseconds、--times seconds、--times frames で選んでください</translation>
    </message>
    <message>
        <source>the times, such as “%1”, look like times of day, but may be minutes and seconds; choose in the review, or with --times clock or --times seconds</source>
        <translation>「%1」などの時間は時刻のようですが、分と秒かもしれません。確認画面か、--times clock、--times seconds で選んでください</translation>
    </message>
    <message>
        <source>the times, such as “%1”, do not fit in a show as hours, minutes and seconds, and may be times of day or end in frames; choose in the review, or with --times clock, --times frames or --times seconds</source>
        <translation>「%1」などの時間は、時・分・秒としてはショーに収まりません。時刻か、末尾がフレームかもしれません。確認画面か、--times clock、--times frames、--times seconds で選んでください</translation>
    </message>
    <message>
        <source>this ffmpeg has no encoder %1; these formats work: %2</source>
        <translation>この ffmpeg にはエンコーダー %1 がありません。使える形式：%2</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Type one of those.</source>
        <translation>「%1」は %2 とも %3 とも読めます。どちらかを入力してください。</translation>
    </message>
    <message>
        <source>“%1” is not a time, such as 83.5, 1:23.5 or +2.</source>
        <translation>「%1」は 83.5、1:23.5、+2 のような時間ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a number, or a sum such as 120-15.</source>
        <translation>「%1」は数値でも、120-15 のような計算式でもありません。</translation>
    </message>
    <message>
        <source>A show cannot have more cues than the limit of %1.</source>
        <translation>ショーのキューは上限の %1 個を超えられません。</translation>
    </message>
    <message>
        <source>A show cannot have more markers than the limit of %1.</source>
        <translation>ショーのマーカーは上限の %1 個を超えられません。</translation>
    </message>
    <message>
        <source>A show cannot have more positions than the limit of %1.</source>
        <translation>ショーの位置は上限の %1 か所を超えられません。</translation>
    </message>
    <message>
        <source>A show cannot have more presets than the limit of %1.</source>
        <translation>ショーのプリセットは上限の %1 個を超えられません。</translation>
    </message>
    <message>
        <source>Together, the presets have more layers than the limit of %1.</source>
        <translation>プリセット全体のレイヤー数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>Together, the shapes have more points than the limit of %1.</source>
        <translation>形全体の点の数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>Together, the cakes have more shots than the limit of %1.</source>
        <translation>連発全体の発数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>“%1” is damaged: %2 s of it could not be read, and what follows comes that much early.</source>
        <translation>「%1」は壊れています。%2 秒分を読み込めず、その後の部分がそのぶん早まります。</translation>
    </message>
    <message>
        <source>“%1” names other colours than its row does, so “%2” is fired</source>
        <translation>「%1」の色は同じ行の色と異なるため、「%2」を打ち上げます</translation>
    </message>
    <message>
        <source>“%1” is taken for the name of one position; to fire from several, give each a row</source>
        <translation>「%1」は 1 つの位置の名前とみなします。複数の位置から打ち上げるには、位置ごとに行を分けてください</translation>
    </message>
    <message>
        <source>the time “%1” is written unlike the others, and is read as %2 s into the show; if that is wrong, write all times in one form</source>
        <translation>時刻「%1」は他と書き方が異なり、ショー開始から %2 秒と読み取りました。違う場合は、すべての時刻を同じ形式で書いてください</translation>
    </message>
    <message>
        <source>The tubes of each row are taken to fire together, in a narrow fan.</source>
        <translation>各列の筒は、狭い扇形に同時に発射されるものとします。</translation>
    </message>
    <message>
        <source>“%1” is taken for %2 s.</source>
        <translation>「%1」は %2 秒とみなします。</translation>
    </message>
    <message>
        <source>%1 cannot hold soft transparency. These can: %2</source>
        <translation>%1 は半透明を保持できません。保持できる形式: %2</translation>
    </message>
    <message>
        <source>A %1 cannot play more than %2 frames a second.</source>
        <translation>%1 は毎秒 %2 フレームを超えて再生できません。</translation>
    </message>
    <message>
        <source>%1 needs even sizes, so the picture is padded to %2×%3.</source>
        <translation>%1 は偶数のサイズが必要なため、画像を %2×%3 に広げます。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>%1 (Space)</source>
        <translation>%1 (スペース)</translation>
    </message>
    <message>
        <source>Save photograph</source>
        <translation>写真を保存</translation>
    </message>
    <message>
        <source>A few seconds draw whole bursts as lines. The exposure is automatic.</source>
        <translation>数秒開けると、花火の全体が線になって写ります。露出は自動です。</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>前後の傾き</translation>
    </message>
    <message>
        <source>Height of the position</source>
        <translation>位置の高さ</translation>
    </message>
    <message>
        <source>a position is under the ground or too high, so it is put at the nearest height that can be</source>
        <translation>地面より下か高すぎる位置があるため、可能な最も近い高さに置きます</translation>
    </message>
    <message>
        <source>%1 forward</source>
        <translation>前へ%1</translation>
    </message>
    <message>
        <source>%1 back</source>
        <translation>奥へ%1</translation>
    </message>
    <message>
        <source>three numbers in [ ]</source>
        <translation>[ ] で囲んだ3つの数</translation>
    </message>
    <message>
        <source>this show has no structure named “%1”</source>
        <translation>このショーに「%1」という構造物はありません</translation>
    </message>
    <message>
        <source>there are two keys at %1 s</source>
        <translation>%1 秒にキーが2つあります</translation>
    </message>
    <message>
        <source>the eye is under the ground</source>
        <translation>視点が地面より下にあります</translation>
    </message>
    <message>
        <source>the eye is on its target</source>
        <translation>視点が注視点と重なっています</translation>
    </message>
    <message>
        <source>The painted foreground is damaged, so the photo has none.</source>
        <translation>塗った前景が壊れているため、写真に前景はありません。</translation>
    </message>
    <message>
        <source>A show cannot have more camera keys than the limit of %1.</source>
        <translation>ショーのカメラキーは上限の %1 個を超えられません。</translation>
    </message>
    <message>
        <source>A show cannot have more structures than the limit of %1.</source>
        <translation>ショーの構造物は上限の %1 個を超えられません。</translation>
    </message>
    <message>
        <source>Camera: %1.</source>
        <translation>カメラ: %1。</translation>
    </message>
    <message>
        <source>A structure needs a name.</source>
        <translation>構造物には名前が必要です。</translation>
    </message>
    <message>
        <source>A position stands on a structure that the show does not have.</source>
        <translation>ショーにない構造物の上に位置があります。</translation>
    </message>
    <message>
        <source>↓ Audience</source>
        <translation>↓ 観客</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>Front left</source>
        <translation>手前左</translation>
    </message>
    <message>
        <source>Front centre</source>
        <translation>手前中央</translation>
    </message>
    <message>
        <source>Front right</source>
        <translation>手前右</translation>
    </message>
    <message>
        <source>Back left</source>
        <translation>奥左</translation>
    </message>
    <message>
        <source>Back centre</source>
        <translation>奥中央</translation>
    </message>
    <message>
        <source>Back right</source>
        <translation>奥右</translation>
    </message>
    <message>
        <source>High left</source>
        <translation>高所左</translation>
    </message>
    <message>
        <source>High centre</source>
        <translation>高所中央</translation>
    </message>
    <message>
        <source>High right</source>
        <translation>高所右</translation>
    </message>
    <message>
        <source>The director films the show. Double-click to turn that into keys</source>
        <translation>ディレクターが撮影しています。ダブルクリックでキーに変換します</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>curves such as %1</source>
        <translation>%1 のようなカーブ</translation>
    </message>
    <message>
        <source>Ball of wool</source>
        <translation>毛糸玉</translation>
    </message>
    <message>
        <source>it is of glTF 1; save it as glTF 2</source>
        <translation>glTF 1 の形式です。glTF 2 で保存してください</translation>
    </message>
    <message>
        <source>its buffer “%1” must be a file beside it</source>
        <translation>バッファー「%1」は同じフォルダー内のファイルである必要があります</translation>
    </message>
    <message>
        <source>with its buffers it is larger than the limit of %1 MB</source>
        <translation>バッファーを含めると上限の %1 MB を超えます</translation>
    </message>
    <message>
        <source>it has a point that is no number</source>
        <translation>数値でない点が含まれています</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>中身がありません</translation>
    </message>
    <message>
        <source>the program kamuro-reader, which comes with Kamuro, could not be started</source>
        <translation>Kamuro に付属のプログラム kamuro-reader を起動できませんでした</translation>
    </message>
    <message>
        <source>it takes more than %1 seconds to read; simplify it</source>
        <translation>読み込みに %1 秒以上かかります。単純にしてください</translation>
    </message>
    <message>
        <source>it has more triangles than the limit of %1</source>
        <translation>三角形の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>the model has no surface</source>
        <translation>モデルに表面がありません</translation>
    </message>
    <message>
        <source>the model has no sharp edges</source>
        <translation>モデルに鋭い稜線がありません</translation>
    </message>
    <message>
        <source>the file holds no marks with a time</source>
        <translation>ファイルに時刻のあるマークがありません</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>集計</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>A cake needs two cues at least.</source>
        <translation>連発には 2 個以上のキューが必要です。</translation>
    </message>
    <message>
        <source>A cake stands at one position, and these cues are at several.</source>
        <translation>連発は 1 か所に置きますが、これらのキューは複数の位置にあります。</translation>
    </message>
    <message>
        <source>“%1” cannot be a shot of a cake.</source>
        <translation>「%1」は連発の 1 発にはできません。</translation>
    </message>
    <message>
        <source>A cake cannot have more different shots than the limit of %1.</source>
        <translation>連発の種類は上限の %1 を超えられません。</translation>
    </message>
    <message>
        <source>Add a colour to the palette.</source>
        <translation>パレットに色を追加してください。</translation>
    </message>
    <message>
        <source>The music is too quiet here, has no beats, or has your own cues all through it, so nothing was composed.</source>
        <translation>ここは音楽が静かすぎるか、拍がないか、自分のキューで埋まっているため、何も作られませんでした。</translation>
    </message>
    <message>
        <source>No cue is selected.</source>
        <translation>キューが選択されていません。</translation>
    </message>
    <message>
        <source>No position is selected. Select some in the plan first.</source>
        <translation>位置が選択されていません。先に平面図で選んでください。</translation>
    </message>
    <message>
        <source>With “%1” the music would be longer than the limit of %2 hours.</source>
        <translation>「%1」を加えると音楽が上限の %2 時間を超えます。</translation>
    </message>
    <message>
        <source>The show would be longer than the limit of %1 hours.</source>
        <translation>ショーが上限の %1 時間を超えます。</translation>
    </message>
    <message>
        <source>These cues fire together, so there is nothing to stretch.</source>
        <translation>これらのキューは同時なので伸縮できません。</translation>
    </message>
    <message>
        <source>Put the playhead after the first of the selected cues.</source>
        <translation>再生ヘッドを、選択した最初のキューより後に置いてください。</translation>
    </message>
    <message>
        <source>The first of these cues would come before the show begins.</source>
        <translation>最初のキューがショーの開始より前になります。</translation>
    </message>
    <message>
        <source>the file holds no patterns</source>
        <translation>ファイルにパターンがありません</translation>
    </message>
    <message>
        <source>a cue in a pattern moves with its block</source>
        <translation>パターン内のキューはブロックと一緒に動きます</translation>
    </message>
    <message>
        <source>a cue needs a &quot;preset&quot; or else a &quot;pattern&quot;</source>
        <translation>キューには &quot;preset&quot; か &quot;pattern&quot; のどちらかが必要です</translation>
    </message>
    <message>
        <source>this show has no pattern named “%1”</source>
        <translation>このショーに「%1」という名前のパターンはありません</translation>
    </message>
    <message>
        <source>a block has none; its &quot;shift&quot; moves it</source>
        <translation>ブロックには指定できません。&quot;shift&quot; で動かします</translation>
    </message>
    <message>
        <source>Bar %1 has the beats 1 to %2.</source>
        <translation>第 %1 小節の拍は 1 から %2 までです。</translation>
    </message>
    <message>
        <source>“%1” is not a time, such as 83.5, 1:23.5, +2, or 17|3 for a bar and a beat.</source>
        <translation>「%1」は 83.5、1:23.5、+2、または小節と拍の 17|3 のような時刻ではありません。</translation>
    </message>
    <message>
        <source>The pattern “%1” would contain itself.</source>
        <translation>パターン「%1」が自分自身を含むことになります。</translation>
    </message>
    <message>
        <source>The pattern “%1” needs at least one cue.</source>
        <translation>パターン「%1」には 1 個以上のキューが必要です。</translation>
    </message>
    <message>
        <source>In “%1”, patterns are nested deeper than the limit of %2.</source>
        <translation>「%1」のパターンの入れ子が上限の %2 段を超えています。</translation>
    </message>
    <message>
        <source>The pattern “%1” has more cues than the limit of %2.</source>
        <translation>パターン「%1」のキューが上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>A pattern needs a name.</source>
        <translation>パターンには名前が必要です。</translation>
    </message>
    <message>
        <source>Together, the patterns have more cues than the limit of %1.</source>
        <translation>パターンのキューの合計が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>A block of “%1” would begin before the show does.</source>
        <translation>「%1」のブロックがショーより前に始まります。</translation>
    </message>
    <message>
        <source>A block of “%1” would end after the limit of %2 hours.</source>
        <translation>「%1」のブロックが上限の %2 時間より後に終わります。</translation>
    </message>
    <message>
        <source>With its patterns written out, the show would have more cues than the limit of %1.</source>
        <translation>パターンを展開すると、ショーのキューが上限の %1 を超えます。</translation>
    </message>
    <message>
        <source>A show cannot have more patterns than the limit of %1.</source>
        <translation>ショーのパターンは上限の %1 を超えられません。</translation>
    </message>
    <message>
        <source>A show cannot have more songs than the limit of %1.</source>
        <translation>ショーの曲は上限の %1 を超えられません。</translation>
    </message>
    <message>
        <source>A song needs a file.</source>
        <translation>曲にはファイルが必要です。</translation>
    </message>
    <message>
        <source>Together, the songs have more beats than the limit of %1.</source>
        <translation>曲の拍の合計が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>A cue’s other colours must come in pairs.</source>
        <translation>キューのその他の色は 2 色ずつの組でなければなりません。</translation>
    </message>
    <message>
        <source>A cue refers to a preset, a pattern, a position or a marker that the show does not have.</source>
        <translation>キューが、ショーにないプリセット、パターン、位置、またはマーカーを参照しています。</translation>
    </message>
    <message>
        <source>In the pattern “%1”: %2</source>
        <translation>パターン「%1」: %2</translation>
    </message>
    <message>
        <source>Too many cues have colours of their own. %1</source>
        <translation>独自の色を持つキューが多すぎます。%1</translation>
    </message>
    <message>
        <source>“%1” could not be put in the trash (%2), so it was kept.</source>
        <translation>「%1」をゴミ箱に移動できなかったため（%2）、そのまま残しました。</translation>
    </message>
    <message>
        <source>The range must end after it starts.</source>
        <translation>範囲の終了は開始より後にしてください。</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>表をコピー</translation>
    </message>
    <message numerus="yes">
        <source>%Ln shot(s) in %1</source>
        <translation>
            <numerusform>%1 で %Ln 発</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Editing “%1”, which is used %n time(s). Click here or press Esc to finish</source>
        <translation>
            <numerusform>「%1」を編集中（%n か所で使用）。ここをクリックするか Esc で終了します</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · doubtful beats</source>
        <translation>%1 · 拍が不確か</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>小節</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>%1 at %2
Drag to move it, double-click to edit its pattern</source>
        <translation>%1（%2）
ドラッグで移動、ダブルクリックでパターンを編集</translation>
    </message>
    <message>
        <source>%1 at %2
Drag to move it, Ctrl+drag to move its section, double-click to rename it</source>
        <translation>%1（%2）
ドラッグで移動、Ctrl+ドラッグで区間ごと移動、ダブルクリックで名前を変更</translation>
    </message>
    <message>
        <source>Click to count seconds, or bars and beats</source>
        <translation>クリックで秒と、小節と拍を切り替えます</translation>
    </message>
    <message>
        <source>Drag an end to trim it; Ctrl+drag moves it. Songs that overlap crossfade</source>
        <translation>端のドラッグでトリム、Ctrl+ドラッグで移動します。重なる曲はクロスフェードします</translation>
    </message>
    <message>
        <source>Only videos, PNG frames and sprite sheets can loop.</source>
        <translation>ループにできるのは動画、PNG 連番、スプライトシートだけです。</translation>
    </message>
    <message>
        <source>%1 needs sizes that divide by four, so the picture is padded to %2×%3.</source>
        <translation>%1 はサイズが 4 の倍数である必要があるため、画像を %2×%3 に広げます。</translation>
    </message>
    <message>
        <source>“%1” does not burn steadily, as a fountain does, so it cannot loop.</source>
        <translation>「%1」は噴水のように安定して燃えないため、ループにできません。</translation>
    </message>
    <message>
        <source>The USD file would be up to %1, past the limit of %2. Export a shorter range, or fewer frames a second.</source>
        <translation>USD ファイルが最大 %1 になり、上限の %2 を超えます。範囲を短くするか、毎秒のフレーム数を減らしてください。</translation>
    </message>
    <message>
        <source>This desktop has no compositor, so an overlay would hide it. Turn on compositing in the window manager, or start a compositor such as picom.</source>
        <translation>このデスクトップにはコンポジターがないため、オーバーレイが画面を隠してしまいます。ウィンドウマネージャーのコンポジットを有効にするか、picom などのコンポジターを起動してください。</translation>
    </message>
    <message>
        <source>End the overlay</source>
        <translation>オーバーレイを終了</translation>
    </message>
    <message>
        <source>The show starts at %1.</source>
        <translation>ショーは %1 に始まります。</translation>
    </message>
    <message>
        <source>You have no favourites yet. Star some in the Presets dock, or use the built-in ones.</source>
        <translation>お気に入りがまだありません。プリセットのドックで星を付けるか、内蔵のものを使ってください。</translation>
    </message>
    <message>
        <source>This show has no presets yet. Use the built-in ones.</source>
        <translation>このショーにはまだプリセットがありません。内蔵のものを使ってください。</translation>
    </message>
    <message>
        <source>The show starts tomorrow at %1.</source>
        <translation>ショーは明日の %1 に始まります。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s) must be lit up to %1 before the show starts: %2</source>
        <translation>
            <numerusform>%n 個のキューは、ショー開始の最大 %1 前に点火する必要があります：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved, the show would be larger than the limit of %1 MB. Pictures, models and long texts take the most room.</source>
        <translation>保存するとショーが上限の %1 MB を超えます。画像、モデル、長いテキストが最も容量を使います。</translation>
    </message>
    <message>
        <source>rising beats with their times, such as %1</source>
        <translation>%1 のような、昇順の拍とその時刻</translation>
    </message>
    <message>
        <source>pairs of positions such as %1</source>
        <translation>%1 のような位置の組</translation>
    </message>
    <message>
        <source>Together, the mirrored and shifted blocks in patterns have more cues than the limit of %1.</source>
        <translation>パターン内の左右反転またはずらしたブロックのキューが、合計で上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>A block’s own beats must be two at least, and rise.</source>
        <translation>ブロック固有の拍は 2 つ以上で、昇順でなければなりません。</translation>
    </message>
    <message>
        <source>“%1” is there already. Replace it?</source>
        <translation>「%1」はすでにあります。置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>The show is overloaded between %1 and %2, so some of its shots are left out.</source>
        <translation>ショーは %1 から %2 の間で過負荷になるため、一部の打ち上げが省かれます。</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s) will go too.</source>
        <translation>
            <numerusform>%n 個のキューも削除されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pattern(s) will lose cues.</source>
        <translation>
            <numerusform>%n 個のパターンからキューがなくなります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>It must be lit before the show starts</source>
        <translation>ショーの開始前に点火する必要があります</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Kamuro takes this for “%1”, and cannot use it here; save a picture as SVG, PNG or JPEG, a model as GLB, OBJ or STL, and a cue sheet as XLSX or “CSV UTF-8”</source>
        <translation>Kamuro はこれを「%1」と判断しましたが、ここでは使えません。画像は SVG、PNG、JPEG、モデルは GLB、OBJ、STL、キューシートは XLSX か「CSV UTF-8」で保存してください</translation>
    </message>
    <message>
        <source>this is a workbook that Kamuro cannot read here; save it as XLSX or “CSV UTF-8”, or copy its cells and paste them as a cue sheet</source>
        <translation>これは Kamuro がここでは読めないブックです。XLSX か「CSV UTF-8」で保存するか、セルをコピーしてキューシートとして貼り付けてください</translation>
    </message>
    <message>
        <source>of the workbook’s sheets, “%1” is read; open it in the editor to choose another</source>
        <translation>ブックのシートのうち「%1」を読み込みます。別のシートを選ぶにはエディターで開いてください</translation>
    </message>
    <message>
        <source>it is named like an Excel workbook, but is none; save it as XLSX or “CSV UTF-8”</source>
        <translation>Excel ブックの名前ですが、中身は違います。XLSX か「CSV UTF-8」で保存してください</translation>
    </message>
    <message>
        <source>the workbook has no cells</source>
        <translation>ブックにセルがありません</translation>
    </message>
    <message>
        <source>the workbook unpacks to too much; keep only the sheet with the cues</source>
        <translation>ブックは展開すると大きすぎます。キューのあるシートだけを残してください</translation>
    </message>
    <message>
        <source>it is taken for an Excel workbook, but is damaged; save it again</source>
        <translation>Excel ブックと判断しましたが、破損しています。保存し直してください</translation>
    </message>
    <message>
        <source>the file ends %1 s before the show’s song does</source>
        <translation>ファイルはショーの曲より %1 秒早く終わります</translation>
    </message>
    <message>
        <source>its mesh is packed with %1, which Kamuro cannot unpack; export it without compression or quantisation</source>
        <translation>メッシュは Kamuro が展開できない %1 で圧縮されています。圧縮や量子化なしで書き出してください</translation>
    </message>
    <message>
        <source>it could not be read as %1. It may be damaged, need too much memory, or use a part of that format that Kamuro lacks; export it as a plain STL or GLB</source>
        <translation>%1 として読めませんでした。破損しているか、メモリーを使いすぎるか、Kamuro が対応していない機能を使っている可能性があります。単純な STL か GLB で書き出してください</translation>
    </message>
    <message>
        <source>this is not a picture that Kamuro can read; save it as PNG or JPEG</source>
        <translation>Kamuro が読める画像ではありません。PNG か JPEG で保存してください</translation>
    </message>
    <message>
        <source>the text “%1” is left out, as it follows a path or fills a frame; convert it to outlines</source>
        <translation>テキスト「%1」はパスに沿うか枠に流し込まれているため省かれます。アウトラインに変換してください</translation>
    </message>
    <message>
        <source>it is taken for a packed SVG, but is damaged or unpacks to too much</source>
        <translation>圧縮された SVG と判断しましたが、破損しているか、展開すると大きすぎます</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>輪郭</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>中心線</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗り</translation>
    </message>
    <message>
        <source>Stipple</source>
        <translation>点描</translation>
    </message>
    <message>
        <source>Where the stars stand</source>
        <translation>星を置く場所</translation>
    </message>
    <message>
        <source>its formulas were saved without their values; open it in a spreadsheet program and save it again</source>
        <translation>数式が値なしで保存されています。表計算ソフトで開いて保存し直してください</translation>
    </message>
    <message>
        <source>it is a slicer’s project, which keeps its parts apart; export the model as an STL</source>
        <translation>パーツを別々に保存するスライサーのプロジェクトです。モデルを STL で書き出してください</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short, needs too much memory, or is of a kind that Kamuro lacks; save it as a plain PNG or JPEG</source>
        <translation>画像が破損しているか、途中で切れているか、メモリーを使いすぎるか、Kamuro が対応していない種類です。通常の PNG か JPEG で保存してください</translation>
    </message>
    <message>
        <source>a picture inside it is left out; embed that as PNG or JPEG</source>
        <translation>埋め込まれた画像が省かれます。PNG か JPEG で埋め込んでください</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Preset and layers</source>
        <translation>プリセットとレイヤー</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>連発</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>ショー</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>サンプル(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Paste a cue sheet…</source>
        <translation>キューシートを貼り付け(&amp;P)…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Export the cue sheet as &amp;CSV…</source>
        <translation>キューシートを CSV でエクスポート(&amp;C)…</translation>
    </message>
    <message>
        <source>Export the cue sheet as PDF, to prin&amp;t…</source>
        <translation>キューシートを印刷用 PDF にエクスポート(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>プリセット(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>配置(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>音楽(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>ショー(&amp;S)</translation>
    </message>
    <message>
        <source>Pla&amp;y or pause</source>
        <translation>再生／一時停止(&amp;Y)</translation>
    </message>
    <message>
        <source>Move the playhea&amp;d</source>
        <translation>再生ヘッドを移動(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速度(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;ite</source>
        <translation>会場(&amp;I)</translation>
    </message>
    <message>
        <source>C&amp;amera</source>
        <translation>カメラ(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>タイムライン(&amp;T)</translation>
    </message>
    <message>
        <source>Go t&amp;o</source>
        <translation>移動(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Add cue</source>
        <translation>キューを追加</translation>
    </message>
    <message>
        <source>Place pattern</source>
        <translation>パターンを配置</translation>
    </message>
    <message>
        <source>Add countdown</source>
        <translation>カウントダウンを追加</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Move cues</source>
        <translation>キューを移動</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n cue(s)</source>
        <translation>
            <numerusform>%n 個のキューを削除</numerusform>
        </translation>
    </message>
    <message>
        <source>Change preset</source>
        <translation>プリセットを変更</translation>
    </message>
    <message>
        <source>Make unique</source>
        <translation>個別化</translation>
    </message>
    <message>
        <source>A preset needs a name.</source>
        <translation>プリセットには名前が必要です。</translation>
    </message>
    <message>
        <source>There is already a preset named “%1”.</source>
        <translation>「%1」という名前のプリセットはすでにあります。</translation>
    </message>
    <message>
        <source>There is already a pattern named “%1”.</source>
        <translation>「%1」という名前のパターンはすでにあります。</translation>
    </message>
    <message>
        <source>There is already a position named “%1”.</source>
        <translation>「%1」という名前の位置はすでにあります。</translation>
    </message>
    <message>
        <source>There is already a structure named “%1”.</source>
        <translation>「%1」という名前の構造物はすでにあります。</translation>
    </message>
    <message>
        <source>Add to the show</source>
        <translation>ショーに追加</translation>
    </message>
    <message>
        <source>Colour and stars</source>
        <translation>色と星</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>平面図</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>検索(&amp;S)…</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>デザイン</translation>
    </message>
    <message>
        <source>Shape and colour one firework</source>
        <translation>1つの花火の形と色を作ります</translation>
    </message>
    <message>
        <source>Put fireworks on the timeline</source>
        <translation>花火をタイムラインに並べます</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>会場</translation>
    </message>
    <message>
        <source>Set the positions, the scene and the camera</source>
        <translation>位置、シーン、カメラを設定します</translation>
    </message>
    <message>
        <source>from %1 to %2 more stars are alive than the limit of %3</source>
        <translation>%1 から %2 の間、燃えている星が上限の %3 を超えます</translation>
    </message>
    <message>
        <source>from %1 to %2 the stars need more points of path than the limit of %3; fire fewer at once, above all of those that wriggle, spin or hang on springs</source>
        <translation>%1 から %2 の間、星の軌跡の点が上限の %3 を超えます。同時に打ち上げる数を、特に蛇行・回転・ばねの星について減らしてください</translation>
    </message>
    <message>
        <source>There are no frames: the show ends at %1.</source>
        <translation>フレームがありません。ショーは %1 で終わります。</translation>
    </message>
    <message>
        <source>the old file could not be set aside</source>
        <translation>古いファイルを退避できませんでした</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1（未保存）</translation>
    </message>
    <message>
        <source>The finished export is kept in %1</source>
        <translation>完成したエクスポートは %1 に残してあります</translation>
    </message>
    <message>
        <source>Drawing the contact sheet…</source>
        <translation>一覧画像を描画中…</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>一覧画像</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>マイパック</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>A pack needs a name.</source>
        <translation>パックには名前が必要です。</translation>
    </message>
    <message>
        <source>Import a pack</source>
        <translation>パックを読み込む</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1（作者：%2）</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>読み込む</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation>ビューをリセット</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Select by</source>
        <translation>条件で選択</translation>
    </message>
    <message>
        <source>Type words, such as: gold 150 -left</source>
        <translation>語句を入力（例：金 150 -左）</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message numerus="yes">
        <source>%n matching cue(s)</source>
        <translation>
            <numerusform>該当するキュー %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Real flames</source>
        <translation>実際の炎色</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近の色</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Hex code</source>
        <translation>16進コード</translation>
    </message>
    <message>
        <source>A hex code, or an English name such as “orange”</source>
        <translation>16進コード、または「orange」などの英語名</translation>
    </message>
    <message>
        <source>This show’s palette</source>
        <translation>このショーのパレット</translation>
    </message>
    <message>
        <source>Add this colour to the show’s palette</source>
        <translation>この色をショーのパレットに追加</translation>
    </message>
    <message>
        <source>%1. Right-click to take it out of the palette</source>
        <translation>%1。右クリックでパレットから外します</translation>
    </message>
    <message>
        <source>Change the palette</source>
        <translation>パレットを変更</translation>
    </message>
    <message>
        <source>Camera key</source>
        <translation>カメラキー</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>構造物</translation>
    </message>
    <message>
        <source>Double-click to edit its preset</source>
        <translation>ダブルクリックでプリセットを編集</translation>
    </message>
    <message>
        <source>A cut at %1
Drag to move it</source>
        <translation>%1 のカット
ドラッグで移動</translation>
    </message>
    <message>
        <source>A camera key at %1
Drag to move it</source>
        <translation>%1 のカメラキー
ドラッグで移動</translation>
    </message>
    <message>
        <source>Drag to enlarge the waveform</source>
        <translation>ドラッグで波形を拡大</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>マゼンタ</translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s) go into one file, with this contact sheet. Ctrl and a click selects more.</source>
        <translation>
            <numerusform>%n 個のプリセットをこのコンタクトシートと一緒に 1 つのファイルにまとめます。Ctrl を押しながらクリックすると追加で選べます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add child layer</source>
        <translation>子レイヤーを追加</translation>
    </message>
    <message>
        <source>Add morph</source>
        <translation>モーフを追加</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>レイヤーを複製</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>レイヤーを削除</translation>
    </message>
    <message>
        <source>each key must be later than the one before, but %1 follows %2</source>
        <translation>各キーは前のキーより後である必要がありますが、%2 の次が %1 です</translation>
    </message>
    <message>
        <source>there are more morphs than the limit of %1</source>
        <translation>モーフが上限の %1 を超えています</translation>
    </message>
    <message>
        <source>morph %1: %2</source>
        <translation>モーフ %1：%2</translation>
    </message>
    <message>
        <source>the stars that wriggle, spin, morph, are animated or hang on springs need %1 points of path, past the limit of %2; use fewer, or burn them shorter</source>
        <translation>蛇行・回転・変形・アニメーション・ばねの星には軌跡の点が %1 必要で、上限の %2 を超えます。星を減らすか燃焼を短くしてください</translation>
    </message>
    <message>
        <source>No position is in a group named “%1”.</source>
        <translation>「%1」という名前のグループに位置はありません。</translation>
    </message>
    <message>
        <source>no position is in a group named “%1”</source>
        <translation>「%1」という名前のグループに位置はありません</translation>
    </message>
    <message>
        <source>the group “%1” is there twice</source>
        <translation>グループ「%1」が二度あります</translation>
    </message>
    <message>
        <source>Marker and section</source>
        <translation>マーカーとセクション</translation>
    </message>
    <message>
        <source>Its group may fire</source>
        <translation>このグループで使えるもの</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>“%1” has no price, so a budget cannot be kept. Give the largest calibre a price in the summary.</source>
        <translation>「%1」に価格がないため、予算を守れません。集計で最大の口径に価格を設定してください。</translation>
    </message>
    <message>
        <source>The cues that are kept are over the limit already.</source>
        <translation>残すキューだけで上限を超えています。</translation>
    </message>
    <message>
        <source>These cues are not all in the same set.</source>
        <translation>これらのキューは同じセットに属していません。</translation>
    </message>
    <message>
        <source>Proposal for a fireworks display</source>
        <translation>花火ショーのご提案</translation>
    </message>
    <message>
        <source>Largest calibre</source>
        <translation>最大口径</translation>
    </message>
    <message>
        <source>Cost, in part</source>
        <translation>費用（一部）</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>費用</translation>
    </message>
    <message>
        <source>The course of the show</source>
        <translation>ショーの流れ</translation>
    </message>
    <message>
        <source>The show has no cues to propose.</source>
        <translation>提案できるキューがショーにありません。</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Only an MP4 can be given a size in megabytes.</source>
        <translation>メガバイト単位のサイズを指定できるのは MP4 だけです。</translation>
    </message>
    <message>
        <source>A video of this length needs %1 MB at least.</source>
        <translation>この長さの動画には少なくとも %1 MB 必要です。</translation>
    </message>
    <message>
        <source>The set “%1” is left out.</source>
        <translation>セット「%1」は含まれません。</translation>
    </message>
    <message>
        <source>the video could not be made that small</source>
        <translation>動画をそこまで小さくできませんでした</translation>
    </message>
    <message>
        <source>this is no PNG of up to 1024 pixels a side</source>
        <translation>一辺 1024 ピクセルまでの PNG ではありません</translation>
    </message>
    <message>
        <source>a set needs a name of its own</source>
        <translation>セットには固有の名前が必要です</translation>
    </message>
    <message>
        <source>this show has no set named “%1”</source>
        <translation>このショーに「%1」という名前のセットはありません</translation>
    </message>
    <message>
        <source>a view needs a name of its own</source>
        <translation>視点には固有の名前が必要です</translation>
    </message>
    <message>
        <source>A show cannot have more than %1 of these.</source>
        <translation>ショーに含められるのは %1 個までです。</translation>
    </message>
    <message>
        <source>Shells over</source>
        <translation>次より大きい玉</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>通貨</translation>
    </message>
    <message>
        <source>Change prices</source>
        <translation>価格を変更</translation>
    </message>
    <message>
        <source>“%1” is no price.</source>
        <translation>「%1」は価格ではありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s) have no price yet, and are not in the cost.</source>
        <translation>
            <numerusform>%n 個のキューは価格が未設定で、費用に含まれていません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Patterns are written out, and each shot of a cake counts. A price holds for smaller calibres too, until they have their own.</source>
        <translation>パターンは展開され、連発は一発ずつ数えます。価格は、個別に設定するまで小さい口径にも適用されます。</translation>
    </message>
    <message>
        <source>Price of a shot</source>
        <translation>一発の価格</translation>
    </message>
    <message>
        <source>By calibre</source>
        <translation>口径別</translation>
    </message>
    <message>
        <source>By section</source>
        <translation>セクション別</translation>
    </message>
    <message>
        <source>Type how far right, up and forward it is, such as 160; 12; 350</source>
        <translation>右、上、手前の距離を 160; 12; 350 のように入力します</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Drag to move it</source>
        <translation>ドラッグで移動</translation>
    </message>
    <message>
        <source>all cues in no set</source>
        <translation>セットに属さないすべてのキュー</translation>
    </message>
    <message>
        <source>Muted: %1</source>
        <translation>ミュート中：%1</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>価格なし</translation>
    </message>
    <message>
        <source>this calibre has a price already</source>
        <translation>この口径にはすでに価格があります</translation>
    </message>
    <message>
        <source>“%1” is the name of a camera mode</source>
        <translation>「%1」はカメラモードの名前です</translation>
    </message>
    <message>
        <source>That would change the set “%1”, which is locked.</source>
        <translation>ロックされたセット「%1」が変更されてしまいます。</translation>
    </message>
    <message>
        <source>This section has no cues.</source>
        <translation>このセクションにはキューがありません。</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>観客</translation>
    </message>
    <message>
        <source>a layer with morphs must be no child, face the audience, fly freely, and have its stars leave at once from one point</source>
        <translation>モーフを持つレイヤーは、子レイヤーではなく、観客を向き、自由に飛び、星が一点から同時に出る必要があります</translation>
    </message>
    <message>
        <source>a view cannot stop filming before it starts</source>
        <translation>視点の撮影終了を開始より前にはできません</translation>
    </message>
    <message>
        <source>Windows does not allow the name “%1”</source>
        <translation>Windows では「%1」という名前は使えません</translation>
    </message>
    <message>
        <source>another program has it open; close it there, or choose another name</source>
        <translation>ほかのプログラムが開いています。そちらで閉じるか、別の名前を選んでください</translation>
    </message>
    <message>
        <source>its element &lt;%1&gt; is left out on this system; save the picture as PNG if it looks wrong</source>
        <translation>このシステムでは要素 &lt;%1&gt; は省かれます。正しく見えない場合は画像を PNG で保存してください</translation>
    </message>
    <message>
        <source>“%1” is in a network folder, which Kamuro does not open unasked; put the file beside the show, or give that folder a drive letter</source>
        <translation>「%1」はネットワークフォルダーにあり、Kamuro が自動で開くことはありません。ファイルをショーと同じ場所に置くか、そのフォルダーにドライブ文字を割り当ててください</translation>
    </message>
</context>
<context>
    <name>kamuro::TransportBar</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed, for slow motion</source>
        <translation>速度（スロー再生用）</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Double-click to type a time</source>
        <translation>ダブルクリックして時間を入力</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>The bar and the beat</source>
        <translation>小節と拍</translation>
    </message>
</context>
<context>
    <name>kamuro::VariationsDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>バリエーション</translation>
    </message>
    <message>
        <source>Variation %1</source>
        <translation>バリエーション %1</translation>
    </message>
    <message>
        <source>&amp;Nine others</source>
        <translation>別の 9 案(&amp;N)</translation>
    </message>
    <message>
        <source>Click one to take it and to breed from it.</source>
        <translation>クリックすると採用し、そこから次の案を作ります。</translation>
    </message>
    <message>
        <source>Take a variation</source>
        <translation>バリエーションを採用</translation>
    </message>
</context>
<context>
    <name>kamuro::ViewList</name>
    <message>
        <source>Remove this view</source>
        <translation>この視点を削除</translation>
    </message>
    <message>
        <source>Named views</source>
        <translation>名前付きの視点</translation>
    </message>
    <message>
        <source>No named views</source>
        <translation>視点なし</translation>
    </message>
    <message>
        <source>Add a view</source>
        <translation>視点を追加</translation>
    </message>
    <message>
        <source>Remove view</source>
        <translation>視点を削除</translation>
    </message>
    <message>
        <source>My view</source>
        <translation>自分の視点</translation>
    </message>
</context>
</TS>
