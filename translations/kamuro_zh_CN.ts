<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Field</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Burst height</source>
        <translation>开爆高度</translation>
    </message>
    <message>
        <source>How high this shot breaks. Left automatic, a leaning shot breaks lower</source>
        <translation>这一发开爆的高度。设为自动时，斜射的开爆高度较低</translation>
    </message>
    <message>
        <source>Lift time</source>
        <translation>升空时间</translation>
    </message>
    <message>
        <source>From launch to the break</source>
        <translation>从发射到开爆</translation>
    </message>
    <message>
        <source>Fuse delay</source>
        <translation>引线延时</translation>
    </message>
    <message>
        <source>From ignition to launch</source>
        <translation>从点火到发射</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Picks everything that is random about this shot</source>
        <translation>决定这一发的所有随机因素</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>亮珠数</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>How far stars stray from their aim, as a share of their speed</source>
        <translation>亮珠偏离目标的程度，以其速度的比例计</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The colour in which the stars light</source>
        <translation>亮珠点燃时的颜色</translation>
    </message>
    <message>
        <source>Over life</source>
        <translation>变色</translation>
    </message>
    <message>
        <source>The colours that the stars change to as they burn</source>
        <translation>亮珠燃烧过程中依次变成的颜色</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>The share of the burn time that a change of colour takes</source>
        <translation>一次变色占燃烧时间的比例</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>燃烧时间</translation>
    </message>
    <message>
        <source>How long a star burns</source>
        <translation>亮珠燃烧多久</translation>
    </message>
    <message>
        <source>Burn spread</source>
        <translation>燃时偏差</translation>
    </message>
    <message>
        <source>The most by which a star burns longer or shorter than the others</source>
        <translation>单颗亮珠比其他亮珠多烧或少烧的最大幅度</translation>
    </message>
    <message>
        <source>Star size</source>
        <translation>亮珠大小</translation>
    </message>
    <message>
        <source>How wide a star&apos;s light looks</source>
        <translation>亮珠的光看起来有多宽</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>How bright the stars are; at 0 only their sparks show</source>
        <translation>亮珠的亮度；为 0 时只显示火花</translation>
    </message>
    <message>
        <source>Spark trail</source>
        <translation>火花拖尾</translation>
    </message>
    <message>
        <source>The sparks that each star leaves behind</source>
        <translation>每颗亮珠身后留下的火花</translation>
    </message>
    <message>
        <source>Bloom time</source>
        <translation>绽放时间</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>More drag makes stars stop harder and fall more slowly</source>
        <translation>阻力越大，亮珠停得越急，落得越慢</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>How much of the earth&apos;s pull the stars feel</source>
        <translation>亮珠受到多少地心引力</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the list of layers calls it</source>
        <translation>在图层列表中显示的名称</translation>
    </message>
    <message>
        <source>How high the shell breaks when it is fired straight up</source>
        <translation>礼花弹竖直发射时的开爆高度</translation>
    </message>
    <message>
        <source>What cues call the preset</source>
        <translation>燃放项引用此预设时所用的名称</translation>
    </message>
    <message>
        <source>Calibre</source>
        <translation>口径</translation>
    </message>
    <message>
        <source>Random hue</source>
        <translation>随机色相</translation>
    </message>
    <message>
        <source>Each shot turns all its colours by an amount that its seed picks</source>
        <translation>每一发的所有颜色都按其随机种子决定的量偏移</translation>
    </message>
    <message>
        <source>Break flash</source>
        <translation>开爆闪光</translation>
    </message>
    <message>
        <source>How bright the flash of the bursting charge is</source>
        <translation>开爆药闪光的亮度</translation>
    </message>
    <message>
        <source>Rising tail</source>
        <translation>升空尾迹</translation>
    </message>
    <message>
        <source>The sparks that the shell leaves on its way up</source>
        <translation>礼花弹上升时留下的火花</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>The figure that the stars form</source>
        <translation>亮珠组成的图形</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The ellipse&apos;s height over its width</source>
        <translation>椭圆的高宽比</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>花瓣</translation>
    </message>
    <message>
        <source>How many petals; the first points right</source>
        <translation>花瓣的数量；第一瓣朝右</translation>
    </message>
    <message>
        <source>Inner size</source>
        <translation>内环大小</translation>
    </message>
    <message>
        <source>The inner ring&apos;s diameter over the outer ring&apos;s</source>
        <translation>内环与外环的直径之比</translation>
    </message>
    <message>
        <source>Inner colour</source>
        <translation>内环颜色</translation>
    </message>
    <message>
        <source>The colour of the inner ring</source>
        <translation>内环的颜色</translation>
    </message>
    <message>
        <source>Inner tilt</source>
        <translation>内环倾角</translation>
    </message>
    <message>
        <source>The angle between the two rings</source>
        <translation>两环之间的夹角</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球形</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>心形</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>玫瑰线</translation>
    </message>
    <message>
        <source>Double ring</source>
        <translation>双环</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns the shape anticlockwise, as the audience sees it</source>
        <translation>从观众的角度看，逆时针旋转形状</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Leans the top of the shape away from the audience</source>
        <translation>使形状的顶部朝远离观众的方向倾斜</translation>
    </message>
    <message>
        <source>Frame centre x</source>
        <translation>取景中心 x</translation>
    </message>
    <message>
        <source>How far to the right the camera looks</source>
        <translation>相机向右看多远</translation>
    </message>
    <message>
        <source>Frame centre y</source>
        <translation>取景中心 y</translation>
    </message>
    <message>
        <source>How high the camera looks</source>
        <translation>相机看向多高</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>取景宽度</translation>
    </message>
    <message>
        <source>The camera shows at least this much from side to side</source>
        <translation>相机左右至少显示这么宽</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>取景高度</translation>
    </message>
    <message>
        <source>The camera shows at least this much from top to bottom</source>
        <translation>相机上下至少显示这么高</translation>
    </message>
    <message>
        <source>What cues call the position</source>
        <translation>燃放项引用此发射点时所用的名称</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>How far to the right of the centre it stands</source>
        <translation>位于中心右侧多远</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前后</translation>
    </message>
    <message>
        <source>How far toward the audience it stands</source>
        <translation>朝观众方向多远</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The name of the show</source>
        <translation>表演的名称</translation>
    </message>
    <message>
        <source>Trail length</source>
        <translation>残影长度</translation>
    </message>
    <message>
        <source>The time in which the streak behind a star loses half its light</source>
        <translation>亮珠身后的光迹亮度减半所需的时间</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>辉光</translation>
    </message>
    <message>
        <source>How much the air shines around the light</source>
        <translation>光周围的空气发亮的程度</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Blows to the right; negative blows to the left</source>
        <translation>向右吹；负值向左吹</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>银色</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>木炭</translation>
    </message>
    <message>
        <source>Star colour</source>
        <translation>亮珠颜色</translation>
    </message>
    <message>
        <source>Spark amount</source>
        <translation>火花数量</translation>
    </message>
    <message>
        <source>How dense the trail is</source>
        <translation>拖尾的疏密</translation>
    </message>
    <message>
        <source>Spark life</source>
        <translation>火花寿命</translation>
    </message>
    <message>
        <source>How long the longest sparks glow, which sets the length of the trail</source>
        <translation>最持久的火花发光多久，这决定拖尾的长度</translation>
    </message>
    <message>
        <source>Spark light</source>
        <translation>火花亮度</translation>
    </message>
    <message>
        <source>How bright each spark is</source>
        <translation>每个火花的亮度</translation>
    </message>
    <message>
        <source>Spark spread</source>
        <translation>火花扩散</translation>
    </message>
    <message>
        <source>How fast sparks are thrown aside, which sets the width of the trail</source>
        <translation>火花向两侧飞散的速度，这决定拖尾的宽度</translation>
    </message>
    <message>
        <source>Glitter</source>
        <translation>闪光</translation>
    </message>
    <message>
        <source>The share of sparks that flash once before they go out</source>
        <translation>熄灭前闪亮一次的火花所占的比例</translation>
    </message>
    <message>
        <source>Single shot</source>
        <translation>单发</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直射</translation>
    </message>
    <message>
        <source>Fan: a row at once</source>
        <translation>扇形：整排齐射</translation>
    </message>
    <message>
        <source>Z: sweeping</source>
        <translation>Z 形：扫射</translation>
    </message>
    <message>
        <source>V: both sides</source>
        <translation>V 形：两侧</translation>
    </message>
    <message>
        <source>W: sides and middle</source>
        <translation>W 形：两侧和中间</translation>
    </message>
    <message>
        <source>X: crossing sweeps</source>
        <translation>X 形：交叉扫射</translation>
    </message>
    <message>
        <source>Shot by shot</source>
        <translation>逐发设置</translation>
    </message>
    <message>
        <source>The order and the angles of a cake&apos;s shots</source>
        <translation>组合烟花各发的顺序和角度</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>发数</translation>
    </message>
    <message>
        <source>How many tubes the cake has</source>
        <translation>组合烟花的炮筒数量</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>From the first shot to the last</source>
        <translation>从第一发到最后一发</translation>
    </message>
    <message>
        <source>Tubes in a row</source>
        <translation>每排筒数</translation>
    </message>
    <message>
        <source>How many tubes it takes to cross the fan</source>
        <translation>从扇面一端到另一端的炮筒数量</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>The angle between the outermost tubes</source>
        <translation>最外侧两个炮筒之间的夹角</translation>
    </message>
    <message>
        <source>The time, angle and effect of each shot of a custom cake</source>
        <translation>自定义组合烟花中每一发的时间、角度和效果</translation>
    </message>
    <message>
        <source>When the audience sees it: the break of a shell, the first break of a cake, the start of a ground effect</source>
        <translation>观众看到它的时刻：礼花弹开爆、组合烟花首次开爆或地面效果开始</translation>
    </message>
    <message>
        <source>Emit for</source>
        <translation>喷射时长</translation>
    </message>
    <message>
        <source>At 0 the stars leave at once; otherwise one by one, over this time</source>
        <translation>为 0 时亮珠同时射出；否则在这段时间内逐个射出</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延时</translation>
    </message>
    <message>
        <source>How long the first star waits</source>
        <translation>第一颗亮珠等待多久</translation>
    </message>
    <message>
        <source>The break</source>
        <translation>开爆点</translation>
    </message>
    <message>
        <source>The tube</source>
        <translation>炮筒</translation>
    </message>
    <message>
        <source>Starts from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>A layer that starts from the tube, as the shell leaves it, is a mine</source>
        <translation>在礼花弹出筒时从炮筒开始的图层就是花束</translation>
    </message>
    <message>
        <source>Source width</source>
        <translation>喷射源宽度</translation>
    </message>
    <message>
        <source>Stars start anywhere along a line this long, as in a waterfall</source>
        <translation>亮珠从这么长的一条线上的任意位置射出，如同瀑布</translation>
    </message>
    <message>
        <source>Source height</source>
        <translation>喷射源高度</translation>
    </message>
    <message>
        <source>Stars start anywhere in a band this tall</source>
        <translation>亮珠从这么高的一条带内的任意位置射出</translation>
    </message>
    <message>
        <source>Ballistic</source>
        <translation>弹道</translation>
    </message>
    <message>
        <source>Wriggling</source>
        <translation>游动</translation>
    </message>
    <message>
        <source>Spinning</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>On a spring</source>
        <translation>弹簧牵引</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Stars fly freely, swim, corkscrew, or chase an attractor</source>
        <translation>亮珠自由飞行、游动、螺旋前进或追逐吸引点</translation>
    </message>
    <message>
        <source>Swerve</source>
        <translation>摆幅</translation>
    </message>
    <message>
        <source>How far a star swings from its line of flight</source>
        <translation>亮珠偏离飞行路线的幅度</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Swings or turns a second</source>
        <translation>每秒摆动或旋转的次数</translation>
    </message>
    <message>
        <source>The layer&apos;s shape</source>
        <translation>图层的形状</translation>
    </message>
    <message>
        <source>A recorded path</source>
        <translation>录制的路径</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>吸引点</translation>
    </message>
    <message>
        <source>What the point that the stars chase follows</source>
        <translation>亮珠追逐的那个点沿什么移动</translation>
    </message>
    <message>
        <source>Lap time</source>
        <translation>单圈时间</translation>
    </message>
    <message>
        <source>How long the attractor takes over its whole path</source>
        <translation>吸引点走完整条路径所需的时间</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>刚度</translation>
    </message>
    <message>
        <source>That of the softest spring; each further star&apos;s is a little stiffer</source>
        <translation>最软的弹簧的刚度；其后每颗亮珠的弹簧依次稍硬</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>With more, the stars keep closer to the attractor</source>
        <translation>越大，亮珠越贴近吸引点</translation>
    </message>
    <message>
        <source>Recorded path</source>
        <translation>录制路径</translation>
    </message>
    <message>
        <source>Points at equal steps of time, in diameters from the centre</source>
        <translation>等时间间隔的点，以直径为单位从中心量起</translation>
    </message>
    <message>
        <source>The larger of the shape&apos;s width and height at bloom time; a cone&apos;s reach</source>
        <translation>绽放时形状的宽与高中较大者；锥形则为射程</translation>
    </message>
    <message>
        <source>How many stars the layer has; a child layer, for each star of its parent</source>
        <translation>图层的亮珠数量；对子图层而言，是每颗父级亮珠对应的数量</translation>
    </message>
    <message>
        <source>The audience</source>
        <translation>观众</translation>
    </message>
    <message>
        <source>Along its flight</source>
        <translation>飞行方向</translation>
    </message>
    <message>
        <source>Any way</source>
        <translation>任意方向</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Which way a flat shape faces when it breaks</source>
        <translation>平面形状开爆时的朝向</translation>
    </message>
    <message>
        <source>Layer: one colour</source>
        <translation>图层：单色</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>笔画</translation>
    </message>
    <message>
        <source>Random mix</source>
        <translation>随机混合</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色方式</translation>
    </message>
    <message>
        <source>How the colours are shared out. By stroke, drawings and pictures keep their own</source>
        <translation>颜色的分配方式。按笔画着色时，手绘和图像保留自身的颜色</translation>
    </message>
    <message>
        <source>More colours</source>
        <translation>更多颜色</translation>
    </message>
    <message>
        <source>The colours that follow the layer&apos;s own</source>
        <translation>排在图层自身颜色之后的颜色</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫色</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>淡出</translation>
    </message>
    <message>
        <source>The share of its burn time over which a star dwindles</source>
        <translation>亮珠逐渐变暗的过程占其燃烧时间的比例</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>How much stars differ in brightness and size</source>
        <translation>各亮珠在亮度和大小上的差别</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>频闪</translation>
    </message>
    <message>
        <source>Blinks a second, each star in its own phase; 0 burns steadily</source>
        <translation>每秒闪烁的次数，各亮珠相位不同；为 0 时稳定燃烧</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>光带</translation>
    </message>
    <message>
        <source>Each star draws this much of its path as a ribbon, in place of the show&apos;s trail</source>
        <translation>每颗亮珠将这么长的轨迹画成光带，代替表演的残影</translation>
    </message>
    <message>
        <source>How long after it leaves a star stands on its point of the shape</source>
        <translation>亮珠射出后多久到达它在形状中的位置</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>速度继承</translation>
    </message>
    <message>
        <source>The share of its parent star&apos;s velocity that a child keeps</source>
        <translation>子级保留父级亮珠速度的比例</translation>
    </message>
    <message>
        <source>Effect number</source>
        <translation>效果编号</translation>
    </message>
    <message>
        <source>At 0 the layer is in every shot. Layers numbered 1, 2… take turns</source>
        <translation>为 0 时每一发都含此图层。编号为 1、2… 的图层轮流出现</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>礼花弹</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>In the sky, unlifted</source>
        <translation>空中，不经升空</translation>
    </message>
    <message>
        <source>Fired as</source>
        <translation>燃放方式</translation>
    </message>
    <message>
        <source>Whether the layers start at a shell&apos;s break, at the tube, or simply in the sky</source>
        <translation>图层是从礼花弹的开爆点、从炮筒还是直接在空中开始</translation>
    </message>
    <message>
        <source>The size of the shell; the whole design grows or shrinks with it</source>
        <translation>礼花弹的大小；整个设计随之放大或缩小</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Peonies and chrysanthemums</source>
        <translation>牡丹与菊花</translation>
    </message>
    <message>
        <source>Willows, crowns and palms</source>
        <translation>垂柳、锦冠与椰树</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>造型</translation>
    </message>
    <message>
        <source>Strobes, crackles and swarms</source>
        <translation>频闪、爆裂与蜂群</translation>
    </message>
    <message>
        <source>Ground effects</source>
        <translation>地面效果</translation>
    </message>
    <message>
        <source>Cakes and candles</source>
        <translation>组合烟花与罗马烛光</translation>
    </message>
    <message>
        <source>Meteors and rays</source>
        <translation>流星与光线</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Where the Presets dock files it</source>
        <translation>在“预设”面板中归入哪一类</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>角数</translation>
    </message>
    <message>
        <source>How many points the star has; the first is at the top</source>
        <translation>星形有几个角；第一个角在顶部</translation>
    </message>
    <message>
        <source>How far out the notches are, beside the points</source>
        <translation>凹口相对于尖角离中心多远</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>边数</translation>
    </message>
    <message>
        <source>How many sides; a corner is at the top</source>
        <translation>边的数量；有一个角在顶部</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>圈数</translation>
    </message>
    <message>
        <source>How often each arm winds round</source>
        <translation>每条旋臂绕几圈</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>旋臂数</translation>
    </message>
    <message>
        <source>How many arms leave the centre</source>
        <translation>从中心伸出几条旋臂</translation>
    </message>
    <message>
        <source>How often it winds round its upright axis</source>
        <translation>绕竖直轴转几圈</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The helix&apos;s width over its height</source>
        <translation>螺旋的宽高比</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>瓣数</translation>
    </message>
    <message>
        <source>The superformula&apos;s m: how often the pattern repeats</source>
        <translation>超级公式的 m：图案重复的次数</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>圆度</translation>
    </message>
    <message>
        <source>The superformula&apos;s n1: more is nearer a circle</source>
        <translation>超级公式的 n1：越大越接近圆</translation>
    </message>
    <message>
        <source>Cosine power</source>
        <translation>余弦指数</translation>
    </message>
    <message>
        <source>The superformula&apos;s n2</source>
        <translation>超级公式的 n2</translation>
    </message>
    <message>
        <source>Sine power</source>
        <translation>正弦指数</translation>
    </message>
    <message>
        <source>The superformula&apos;s n3</source>
        <translation>超级公式的 n3</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>At 0 all stars fly the whole way; at 100% they fill the shape</source>
        <translation>为 0 时所有亮珠都飞到尽头；为 100% 时填满形状</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>张角</translation>
    </message>
    <message>
        <source>The angle from one side of the spray to the other</source>
        <translation>喷射范围从一侧到另一侧的角度</translation>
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
        <translation>实心</translation>
    </message>
    <message>
        <source>Stars cover the whole area, not only its outline</source>
        <translation>亮珠铺满整个区域，而不只是轮廓</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>The traced lines, so that the shape needs no font or file</source>
        <translation>描出的线条，使形状无需字体或文件</translation>
    </message>
    <message>
        <source>The distance from the centre at each angle</source>
        <translation>每个角度上到中心的距离</translation>
    </message>
    <message>
        <source>x(t)</source>
        <translation>x(t)</translation>
    </message>
    <message>
        <source>How far to the right each point is</source>
        <translation>每个点向右多远</translation>
    </message>
    <message>
        <source>y(t)</source>
        <translation>y(t)</translation>
    </message>
    <message>
        <source>How high each point is</source>
        <translation>每个点的高度</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Whether r is used, or x and y</source>
        <translation>使用 r，还是使用 x 和 y</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>The first θ or t, in radians</source>
        <translation>θ 或 t 的起始值，以弧度计</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>The last θ or t, in radians</source>
        <translation>θ 或 t 的结束值，以弧度计</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>The value of each other letter; 1 where none is given</source>
        <translation>其他各字母的值；未给出时为 1</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>笔画</translation>
    </message>
    <message>
        <source>The lines as they were drawn</source>
        <translation>绘制时的原始线条</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>How often the strokes repeat round the centre</source>
        <translation>笔画绕中心重复的次数</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Mirrors the strokes from left to right</source>
        <translation>将笔画左右镜像</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>What the stars spell, on one line or several</source>
        <translation>亮珠拼出的文字，可为一行或多行</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>The font&apos;s family; without one, the system&apos;s</source>
        <translation>字体族；未指定时使用系统字体</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Uses the font&apos;s bold face</source>
        <translation>使用该字体的粗体</translation>
    </message>
    <message>
        <source>Traced from</source>
        <translation>描摹自</translation>
    </message>
    <message>
        <source>What the outline shows; it is traced again when the text or the font differs</source>
        <translation>轮廓所表示的内容；文字或字体不同时会重新描摹</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The name of the file that was traced; it is never opened again</source>
        <translation>被描摹文件的名称；不会再次打开它</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺线</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Superformula</source>
        <translation>超级公式</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>锥形</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>手绘</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Fan angle</source>
        <translation>扇形角度</translation>
    </message>
    <message>
        <source>From the first cue to the last; negative leans them inward</source>
        <translation>从第一个燃放项到最后一个；负值使其向内倾斜</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>From one position to the next</source>
        <translation>从一个发射点到下一个</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>Right to left</source>
        <translation>从右到左</translation>
    </message>
    <message>
        <source>Centre to the sides</source>
        <translation>从中间到两侧</translation>
    </message>
    <message>
        <source>Sides to the centre</source>
        <translation>从两侧到中间</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The order in which the positions fire</source>
        <translation>各发射点燃放的顺序</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>How many times the selection is repeated</source>
        <translation>所选内容重复的次数</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>节拍</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>小节</translation>
    </message>
    <message>
        <source>On each</source>
        <translation>重复单位</translation>
    </message>
    <message>
        <source>How far apart the copies are</source>
        <translation>各副本相隔多远</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>How much is fired. The draft still follows the loud and quiet passages</source>
        <translation>燃放量的多少。草稿仍会跟随乐段的强弱</translation>
    </message>
    <message>
        <source>A colour for each passage</source>
        <translation>每个乐段一种颜色</translation>
    </message>
    <message>
        <source>Gold and silver</source>
        <translation>金与银</translation>
    </message>
    <message>
        <source>Red and gold</source>
        <translation>红与金</translation>
    </message>
    <message>
        <source>Blue, green and silver</source>
        <translation>蓝、绿与银</translation>
    </message>
    <message>
        <source>Red, white and blue</source>
        <translation>红、白与蓝</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>我的库</translation>
    </message>
    <message>
        <source>This show</source>
        <translation>本表演</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Where the presets are picked from</source>
        <translation>从哪里挑选预设</translation>
    </message>
    <message>
        <source>Only the range</source>
        <translation>仅限范围内</translation>
    </message>
    <message>
        <source>Leaves the cues outside the marked range as they are</source>
        <translation>标出范围之外的燃放项保持不变</translation>
    </message>
    <message>
        <source>Keep ignition</source>
        <translation>保持点火时间</translation>
    </message>
    <message>
        <source>With another effect or height it is still lit at the same time, and its burst moves</source>
        <translation>更换效果或高度后仍在同一时间点火，开爆时间随之移动</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>The module or channel, and the cue or pin, that it is wired to</source>
        <translation>它所连接的模块或通道，以及点位或端子</translation>
    </message>
    <message>
        <source>Original text</source>
        <translation>原始文本</translation>
    </message>
    <message>
        <source>What the cue sheet called it</source>
        <translation>它在燃放表中的名称</translation>
    </message>
    <message>
        <source>Angle guessed</source>
        <translation>角度为推测</translation>
    </message>
    <message>
        <source>The cue sheet gave no angle, and Kamuro fanned it out</source>
        <translation>燃放表未给出角度，Kamuro 已将其扇形展开</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A sound or video file, relative to the show file</source>
        <translation>音频或视频文件，路径相对于表演文件</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>开始于</translation>
    </message>
    <message>
        <source>In point</source>
        <translation>入点</translation>
    </message>
    <message>
        <source>end of the file</source>
        <translation>文件末尾</translation>
    </message>
    <message>
        <source>Out point</source>
        <translation>出点</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>淡入</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>节拍</translation>
    </message>
    <message>
        <source>The time of each beat, from the start of the file</source>
        <translation>每一拍的时间，从文件开头算起</translation>
    </message>
    <message>
        <source>Beats in a bar</source>
        <translation>每小节拍数</translation>
    </message>
    <message>
        <source>4 for most songs, 3 for a waltz</source>
        <translation>大多数歌曲为 4，圆舞曲为 3</translation>
    </message>
    <message>
        <source>First bar</source>
        <translation>第一小节</translation>
    </message>
    <message>
        <source>A beat that starts a bar, counted from 0</source>
        <translation>作为小节起点的一拍，从 0 数起</translation>
    </message>
    <message>
        <source>How loud the fireworks are</source>
        <translation>烟花的音量</translation>
    </message>
    <message>
        <source>Leaves the sound of the fireworks out, also of exports</source>
        <translation>不播放烟花的声音，导出时也不包含</translation>
    </message>
    <message>
        <source>Delay by distance</source>
        <translation>按距离延迟</translation>
    </message>
    <message>
        <source>Sound arrives after the light, as it does outdoors. Without this, bangs land on the beat</source>
        <translation>声音像在户外一样晚于光到达。关闭时，爆响正好落在节拍上</translation>
    </message>
    <message>
        <source>Audience at</source>
        <translation>观众距离</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>哨音</translation>
    </message>
    <message>
        <source>It whistles on its way up</source>
        <translation>上升时发出哨音</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>替代效果</translation>
    </message>
    <message>
        <source>It stands for an effect of a cue sheet that could not be made out</source>
        <translation>代替燃放表中无法识别的效果</translation>
    </message>
    <message>
        <source>16:9, wide</source>
        <translation>16:9，宽屏</translation>
    </message>
    <message>
        <source>21:9, cinema</source>
        <translation>21:9，影院</translation>
    </message>
    <message>
        <source>4:3</source>
        <translation>4:3</translation>
    </message>
    <message>
        <source>1:1, square</source>
        <translation>1:1，方形</translation>
    </message>
    <message>
        <source>4:5, portrait</source>
        <translation>4:5，纵向</translation>
    </message>
    <message>
        <source>9:16, upright</source>
        <translation>9:16，竖屏</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>旷野</translation>
    </message>
    <message>
        <source>City skyline</source>
        <translation>城市天际线</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>群山</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>湖泊</translation>
    </message>
    <message>
        <source>My photo</source>
        <translation>我的照片</translation>
    </message>
    <message>
        <source>Plain sky</source>
        <translation>纯天空</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Where the show takes place</source>
        <translation>表演在哪里举行</translation>
    </message>
    <message>
        <source>How many stars the night has</source>
        <translation>夜空中有多少星星</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>From none, through a crescent, to full</source>
        <translation>从无月、月牙到满月</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>暮色</translation>
    </message>
    <message>
        <source>How much daylight is left</source>
        <translation>还剩多少日光</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>A picture to stand behind the show, relative to the show file</source>
        <translation>用作表演背景的图像，路径相对于表演文件</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>地平线</translation>
    </message>
    <message>
        <source>How far up the picture the fireworks stand</source>
        <translation>烟花立在图像中多高的位置</translation>
    </message>
    <message>
        <source>Darkens a photo that was taken by day</source>
        <translation>调暗白天拍摄的照片</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>前景</translation>
    </message>
    <message>
        <source>A picture of the photo&apos;s shape that is opaque, or white, where things stand in front of the fireworks</source>
        <translation>与照片比例相同的图像，在有物体挡住烟花之处为不透明或白色</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>How far to the right around the site the camera stands</source>
        <translation>相机绕燃放场地向右转多远</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>How steeply the camera looks down on the site</source>
        <translation>相机俯视燃放场地的角度</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How large the show is in the picture</source>
        <translation>表演在画面中的大小</translation>
    </message>
    <message>
        <source>Camera right</source>
        <translation>相机右移</translation>
    </message>
    <message>
        <source>How far the camera has moved to the right</source>
        <translation>相机向右移动了多远</translation>
    </message>
    <message>
        <source>Camera up</source>
        <translation>相机上移</translation>
    </message>
    <message>
        <source>How far the camera has moved up</source>
        <translation>相机向上移动了多远</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Positions of one group fold into one track on the timeline</source>
        <translation>同一分组的发射点在时间线上折叠为一条轨道</translation>
    </message>
    <message>
        <source>Place guessed</source>
        <translation>位置为推测</translation>
    </message>
    <message>
        <source>The cue sheet had no coordinates for it</source>
        <translation>燃放表中没有它的坐标</translation>
    </message>
    <message>
        <source>What the moment is called</source>
        <translation>这一时刻的名称</translation>
    </message>
    <message>
        <source>When it is</source>
        <translation>它所在的时间</translation>
    </message>
    <message>
        <source>The shape of the picture that is presented and exported</source>
        <translation>放映和导出的画面比例</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>In stops: 1 makes the fireworks twice as bright</source>
        <translation>以挡计：1 使烟花亮一倍</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>烟雾</translation>
    </message>
    <message>
        <source>How much smoke the fireworks leave</source>
        <translation>烟花留下多少烟雾</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>结束于</translation>
    </message>
    <message>
        <source>When the show ends; 0 is when the music is over and the sky is dark</source>
        <translation>表演何时结束；0 表示音乐结束且天空变暗之时</translation>
    </message>
    <message>
        <source>The whole show</source>
        <translation>整场表演</translation>
    </message>
    <message>
        <source>The current preset</source>
        <translation>当前预设</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>A preset is exported alone, framed to fit</source>
        <translation>预设单独导出，并自动取景</translation>
    </message>
    <message>
        <source>MP4 video, to share</source>
        <translation>MP4 视频，用于分享</translation>
    </message>
    <message>
        <source>WebM video, for the web</source>
        <translation>WebM 视频，用于网页</translation>
    </message>
    <message>
        <source>ProRes 4444, for compositing</source>
        <translation>ProRes 4444，用于合成</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>PNG frames</source>
        <translation>PNG 序列帧</translation>
    </message>
    <message>
        <source>Sprite sheet, for games</source>
        <translation>精灵图，用于游戏</translation>
    </message>
    <message>
        <source>One PNG picture</source>
        <translation>单张 PNG 图像</translation>
    </message>
    <message>
        <source>WAV sound</source>
        <translation>WAV 音频</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Videos have the music and the effects</source>
        <translation>视频包含音乐和音效</translation>
    </message>
    <message>
        <source>360p, for GIFs</source>
        <translation>360p，用于 GIF</translation>
    </message>
    <message>
        <source>720p, for messages</source>
        <translation>720p，用于消息</translation>
    </message>
    <message>
        <source>1080p, for screens and phones</source>
        <translation>1080p，用于屏幕和手机</translation>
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
        <translation>自定义</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>In the aspect ratio of the show</source>
        <translation>采用表演的宽高比</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>以像素计</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>30 suits most uses; 60 is smoother</source>
        <translation>30 适合大多数用途；60 更流畅</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元格尺寸</translation>
    </message>
    <message>
        <source>The width and height of each frame, in pixels</source>
        <translation>每一帧的宽度和高度，以像素计</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The frames are spread evenly over the time</source>
        <translation>各帧在这段时间内均匀分布</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>场景</translation>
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
        <translation>包含升空</translation>
    </message>
    <message>
        <source>Starts at the launch, with the ground in the picture</source>
        <translation>从发射开始，画面中包含地面</translation>
    </message>
    <message>
        <source>With smoke</source>
        <translation>包含烟雾</translation>
    </message>
    <message>
        <source>The smoke is lit by the burst</source>
        <translation>烟雾会被烟花照亮</translation>
    </message>
    <message>
        <source>Another number gives another shot of the same preset</source>
        <translation>换一个数字即得到同一预设的另一发</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Adds or removes positions, and spreads them evenly</source>
        <translation>添加或移除发射点，并使其均匀分布</translation>
    </message>
    <message>
        <source>Speaker delay, ms</source>
        <translation>扬声器延迟 (ms)</translation>
    </message>
    <message>
        <source>Wireless speakers sound late, often by 200 ms. Raise this until the test bang and its flash come together</source>
        <translation>无线扬声器的声音会滞后，通常约 200 ms。调高此值，直到测试爆响与闪光同步</translation>
    </message>
    <message>
        <source>Reduce flashing</source>
        <translation>减少闪烁</translation>
    </message>
    <message>
        <source>Strobes burn steadily, and breaks and crackle are soft</source>
        <translation>频闪改为稳定燃烧，开爆和爆裂变得柔和</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Over the show</source>
        <translation>叠加在表演上</translation>
    </message>
    <message>
        <source>Over an empty sky</source>
        <translation>在空白天空上</translation>
    </message>
    <message>
        <source>Fire live</source>
        <translation>即兴燃放</translation>
    </message>
    <message>
        <source>The keys 1 to 9 and clicks fire presets, and the right button draws rays</source>
        <translation>按 1 至 9 键或单击可燃放预设，右键可绘制光线</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>At the end the show starts again. Without this the screen stays black</source>
        <translation>表演结束后重新开始。关闭时屏幕保持黑屏</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>When I press Space</source>
        <translation>按空格键时</translation>
    </message>
    <message>
        <source>By the clock</source>
        <translation>按时钟</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Until then the screen is black</source>
        <translation>在此之前屏幕为黑屏</translation>
    </message>
    <message>
        <source>Starry sky</source>
        <translation>星空</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <translation>画面比例</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>随机程度</translation>
    </message>
    <message>
        <source>At 0 every shell is perfect. With more they are ragged, and differ in height, size and light</source>
        <translation>为 0 时每发礼花弹都完美无缺。数值越大，形状越参差，高度、大小和亮度也各不相同</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>When the shutter closes</source>
        <translation>快门关闭的时间</translation>
    </message>
    <message>
        <source>Shutter time</source>
        <translation>快门时间</translation>
    </message>
    <message>
        <source>How long the shutter is open, up to 30 seconds</source>
        <translation>快门开启的时长，最长 30 秒</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>构筑物</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>构筑物的种类</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>发射点</translation>
    </message>
    <message>
        <source>How many positions it carries</source>
        <translation>其上发射点的数量</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>弧线</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>How the positions stand, as seen from above</source>
        <translation>从上方看发射点的排列方式</translation>
    </message>
    <message>
        <source>Positions are added or removed until there are so many</source>
        <translation>增加或移除发射点，直到达到此数量</translation>
    </message>
    <message>
        <source>How many stand behind each other</source>
        <translation>前后排列的数量</translation>
    </message>
    <message>
        <source>From the leftmost to the rightmost</source>
        <translation>从最左到最右</translation>
    </message>
    <message>
        <source>The positions get this name, with a number for their order</source>
        <translation>发射点将使用此名称，并按顺序编号</translation>
    </message>
    <message>
        <source>Stands still</source>
        <translation>固定不动</translation>
    </message>
    <message>
        <source>Follows my keys</source>
        <translation>跟随我的关键帧</translation>
    </message>
    <message>
        <source>Follows the director</source>
        <translation>跟随导演</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>The director films the show by itself. Over a photo the camera always stands still</source>
        <translation>导演会自动拍摄表演。使用照片时相机始终固定</translation>
    </message>
    <message>
        <source>When the camera is there</source>
        <translation>相机到达该处的时间</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>Where the camera stands</source>
        <translation>相机所在的位置</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>What it looks at</source>
        <translation>相机注视的点</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>The angle from the top of the picture to the bottom</source>
        <translation>画面从上到下的视角</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>The camera rests at the key before, and then jumps to this one</source>
        <translation>相机停在上一个关键帧，然后跳到此关键帧</translation>
    </message>
    <message>
        <source>Lens shift</source>
        <translation>镜头移轴</translation>
    </message>
    <message>
        <source>Moves the picture up by this much of its height, and keeps upright things upright</source>
        <translation>按画面高度的此比例向上移动取景，并使竖直的物体保持竖直</translation>
    </message>
    <message>
        <source>The lean of the tube from the vertical; negative is to the left. A shell leans by 80° at most</source>
        <translation>炮筒偏离竖直方向的角度，负值向左。礼花弹最多倾斜 80°</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>前倾角</translation>
    </message>
    <message>
        <source>The lean of the tube toward the audience; negative is away from it</source>
        <translation>炮筒朝观众倾斜的角度，负值为背离观众</translation>
    </message>
    <message>
        <source>Painted foreground</source>
        <translation>绘制的前景</translation>
    </message>
    <message>
        <source>The foreground as it was painted in the editor, as a PNG in Base64. It takes the place of the mask</source>
        <translation>在编辑器中绘制的前景，为 Base64 编码的 PNG。它将取代蒙版</translation>
    </message>
    <message>
        <source>How far above the ground it stands</source>
        <translation>离地面的高度</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Big wheel</source>
        <translation>摩天轮</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>驳船</translation>
    </message>
    <message>
        <source>What positions call the structure</source>
        <translation>发射点引用该构筑物时使用的名称</translation>
    </message>
    <message>
        <source>The length of a bridge or a barge, the height of a tower, or the diameter of a wheel</source>
        <translation>桥或驳船的长度、塔的高度或摩天轮的直径</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>How far its front is turned to the right</source>
        <translation>正面向右转动的角度</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>The colour of its lamps; black turns them off</source>
        <translation>灯光的颜色，黑色即熄灯</translation>
    </message>
    <message>
        <source>Rows of the grid</source>
        <translation>网格排数</translation>
    </message>
    <message>
        <source>At 0 the meteors fall straight down; with more they fly to the right</source>
        <translation>为 0 时流星垂直落下；数值越大越向右飞</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast the fastest meteors fly</source>
        <translation>最快的流星的飞行速度</translation>
    </message>
    <message>
        <source>How many meteors come in a second</source>
        <translation>每秒出现的流星数量</translation>
    </message>
    <message>
        <source>No: it bursts</source>
        <translation>否：直接绽开</translation>
    </message>
    <message>
        <source>Along its strokes</source>
        <translation>沿笔画</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>从左侧</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>从右侧</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>从上方</translation>
    </message>
    <message>
        <source>From the bottom</source>
        <translation>从下方</translation>
    </message>
    <message>
        <source>From the centre</source>
        <translation>从中心</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>停留</translation>
    </message>
    <message>
        <source>How long the stars stand still from their bloom time. They burn that much longer</source>
        <translation>星体从绽放时间起静止多久。燃烧时间会相应延长</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自转</translation>
    </message>
    <message>
        <source>How fast the figure turns while it holds, with its front going to the right</source>
        <translation>图形停留时的转速，正面向右转</translation>
    </message>
    <message>
        <source>Write on</source>
        <translation>书写方式</translation>
    </message>
    <message>
        <source>The stars light one after another where they stand, until the bloom time</source>
        <translation>星体在原位依次点亮，到绽放时间为止</translation>
    </message>
    <message>
        <source>Offset right</source>
        <translation>向右偏移</translation>
    </message>
    <message>
        <source>How far to the right of the break the shape stands at bloom time</source>
        <translation>绽放时形状位于开爆点右侧多远</translation>
    </message>
    <message>
        <source>Offset up</source>
        <translation>向上偏移</translation>
    </message>
    <message>
        <source>How far above the break the shape stands at bloom time</source>
        <translation>绽放时形状位于开爆点上方多远</translation>
    </message>
    <message>
        <source>Offset front</source>
        <translation>向前偏移</translation>
    </message>
    <message>
        <source>How far toward the audience the shape stands at bloom time</source>
        <translation>绽放时形状向观众方向偏移多远</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>How the stars&apos; light, their size and the amount of their sparks change as they burn</source>
        <translation>星体的亮度、大小和火花量在燃烧中如何变化</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>The layer and its children are kept, but not fired</source>
        <translation>图层及其子图层会保留，但不燃放</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>Swell</source>
        <translation>渐强</translation>
    </message>
    <message>
        <source>Die away</source>
        <translation>渐弱</translation>
    </message>
    <message>
        <source>Vanish and return</source>
        <translation>消失后再现</translation>
    </message>
    <message>
        <source>Start late</source>
        <translation>延后开始</translation>
    </message>
    <message>
        <source>Last flare</source>
        <translation>最后一闪</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>脉动</translation>
    </message>
    <message>
        <source>Held figures and solids</source>
        <translation>停留图形与立体</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>管径</translation>
    </message>
    <message>
        <source>The thickness of the torus&apos;s tube over its whole width</source>
        <translation>圆环的管径与整体宽度之比</translation>
    </message>
    <message>
        <source>z(t)</source>
        <translation>z(t)</translation>
    </message>
    <message>
        <source>How far toward the audience each point is; without it the curve is flat</source>
        <translation>每个点向观众方向的距离；留空则曲线是平的</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>自动适应</translation>
    </message>
    <message>
        <source>Breaks a long line, and keeps an automatic diameter inside the figure around the text</source>
        <translation>长行自动换行，并使自动直径保持在文字周围的图形之内</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>棱边</translation>
    </message>
    <message>
        <source>Surface points</source>
        <translation>表面点</translation>
    </message>
    <message>
        <source>Points on the model&apos;s surface; the stars take them from the first on</source>
        <translation>模型表面上的点；星体从第一个起依次使用</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Extruded</source>
        <translation>挤出</translation>
    </message>
    <message>
        <source>Turned on a lathe</source>
        <translation>旋转体</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>立体</translation>
    </message>
    <message>
        <source>Gives a flat figure depth, by drawing it out or by turning it about its upright axis</source>
        <translation>通过挤出或绕竖直轴旋转，使平面图形具有深度</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>The extruded figure&apos;s depth over its diameter</source>
        <translation>挤出图形的深度与直径之比</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Turns the front of the shape to the right</source>
        <translation>将形状的正面转向右侧</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Swaps the left and the right of the shape</source>
        <translation>交换形状的左右</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>圆环体</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>地球仪</translation>
    </message>
    <message>
        <source>Full heart</source>
        <translation>立体心形</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Later sparks</source>
        <translation>后段火花</translation>
    </message>
    <message>
        <source>The sparks that each star changes to, as a peony does that turns to glitter</source>
        <translation>星体中途变成的火花，例如牡丹变闪光</translation>
    </message>
    <message>
        <source>Change at</source>
        <translation>变化时机</translation>
    </message>
    <message>
        <source>The share of the burn time after which the sparks change</source>
        <translation>火花变化前所经过的燃烧时间比例</translation>
    </message>
    <message>
        <source>Later amount</source>
        <translation>后段火花量</translation>
    </message>
    <message>
        <source>How dense the later trail is</source>
        <translation>后段拖尾的密度</translation>
    </message>
    <message>
        <source>Later glitter</source>
        <translation>后段闪光</translation>
    </message>
    <message>
        <source>The share of the later sparks that flash</source>
        <translation>后段火花中闪光的比例</translation>
    </message>
    <message>
        <source>My own colours</source>
        <translation>自选颜色</translation>
    </message>
    <message>
        <source>The colours of the draft. Cues are recoloured where no preset has them</source>
        <translation>草稿的颜色。没有该颜色的预设时，会为燃放项改色</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Each passage takes two of these</source>
        <translation>每个段落取其中两种</translation>
    </message>
    <message>
        <source>Keep my cues</source>
        <translation>保留我的燃放项</translation>
    </message>
    <message>
        <source>Works around the cues that you have placed or changed. Without this they are replaced</source>
        <translation>避开你放置或修改过的燃放项。关闭后它们会被替换</translation>
    </message>
    <message>
        <source>In seconds, or a bar and a beat such as 17|1</source>
        <translation>以秒计，或写成 17|1 这样的小节和拍</translation>
    </message>
    <message>
        <source>Bars are whole; beats and seconds need not be</source>
        <translation>小节须为整数，拍和秒可带小数</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>小节</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Without music, a beat is half a second</source>
        <translation>没有音乐时，一拍为半秒</translation>
    </message>
    <message>
        <source>Move the music too</source>
        <translation>音乐一起移动</translation>
    </message>
    <message>
        <source>Cuts the song there, so that all cues keep their place in it</source>
        <translation>在此处切开歌曲，使所有燃放项仍对应歌曲的原位置</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Those of the cues</source>
        <translation>燃放项所在的</translation>
    </message>
    <message>
        <source>The left half</source>
        <translation>左半边</translation>
    </message>
    <message>
        <source>The right half</source>
        <translation>右半边</translation>
    </message>
    <message>
        <source>The middle ones</source>
        <translation>中间的</translation>
    </message>
    <message>
        <source>The outer ones</source>
        <translation>两端的</translation>
    </message>
    <message>
        <source>Every other one</source>
        <translation>每隔一个</translation>
    </message>
    <message>
        <source>Those selected in the plan</source>
        <translation>平面图中选中的</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>同时</translation>
    </message>
    <message>
        <source>Bouncing there and back</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>交替</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>平行</translation>
    </message>
    <message>
        <source>Crossing fans</source>
        <translation>交叉扇形</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等高</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>拱形</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V 形</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>阶梯</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Where the cues are fired. They are copied where they are too few</source>
        <translation>燃放项的发射位置。数量不够时会被复制</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>One fan spreads over all positions. With crossing fans, each position has its own</source>
        <translation>一个扇形覆盖所有发射点。交叉扇形中每个发射点各成一扇</translation>
    </message>
    <message>
        <source>How far all lean to the right</source>
        <translation>全部向右倾斜的角度</translation>
    </message>
    <message>
        <source>How many each position fires at once. A crossing fan has two at least</source>
        <translation>每个发射点同时发射的数量。交叉扇形至少两发</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The line that the bursts make across the sky</source>
        <translation>各开花点在空中连成的线</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>The height of the highest burst</source>
        <translation>最高开花点的高度</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>The height of the lowest burst</source>
        <translation>最低开花点的高度</translation>
    </message>
    <message>
        <source>The cues take these in turn. Without any they keep their own</source>
        <translation>燃放项依次使用这些颜色。不设则保持原色</translation>
    </message>
    <message>
        <source>Takes the place of the main colour, for this cue alone</source>
        <translation>仅对此燃放项替换主色</translation>
    </message>
    <message>
        <source>Other colours</source>
        <translation>其他颜色</translation>
    </message>
    <message>
        <source>Pairs of colours; the second of each takes the place of the first</source>
        <translation>成对的颜色；每对中后者替换前者</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Swaps the left and the right of the pattern</source>
        <translation>对调编排块的左右</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Moves the pattern by this many positions to the right. What passes one end comes in at the other</source>
        <translation>将编排向右移动这么多个发射点。移出一端的部分从另一端进入</translation>
    </message>
    <message>
        <source>At 200% each beat of the pattern takes two of the music</source>
        <translation>200% 时编排的每一拍占音乐的两拍</translation>
    </message>
    <message>
        <source>Composed</source>
        <translation>自动编排</translation>
    </message>
    <message>
        <source>Compose wrote it and nobody has changed it, so a new draft replaces it</source>
        <translation>由自动编排生成且未经修改，因此会被新草稿替换</translation>
    </message>
    <message>
        <source>The beats from the start of the block until the audience sees the cue</source>
        <translation>从块的开头到观众看到该燃放项的拍数</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>礼花弹</translation>
    </message>
    <message>
        <source>In cakes</source>
        <translation>组合烟花</translation>
    </message>
    <message>
        <source>Comets</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>花束</translation>
    </message>
    <message>
        <source>Fountains</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>How long the whole file is; it is measured when the song is loaded</source>
        <translation>整个文件的时长；载入歌曲时测得</translation>
    </message>
    <message>
        <source>How loud the song is</source>
        <translation>歌曲的音量</translation>
    </message>
    <message>
        <source>Leaves the song out, also of exports</source>
        <translation>不播放此歌曲，导出时也不包含</translation>
    </message>
    <message>
        <source>The time of the show at which the song begins</source>
        <translation>歌曲在表演中开始的时间</translation>
    </message>
    <message>
        <source>How far into the file the song begins</source>
        <translation>歌曲从文件的何处开始</translation>
    </message>
    <message>
        <source>How far into the file the song ends; 0 is the end of the file</source>
        <translation>歌曲在文件的何处结束；0 表示文件末尾</translation>
    </message>
    <message>
        <source>How long the song takes to come up</source>
        <translation>歌曲淡入所需的时间</translation>
    </message>
    <message>
        <source>How long the song takes to die away</source>
        <translation>歌曲淡出所需的时间</translation>
    </message>
    <message>
        <source>Beats doubtful</source>
        <translation>节拍存疑</translation>
    </message>
    <message>
        <source>The beats that were found may be wrong, and nobody has checked them</source>
        <translation>检测到的节拍可能有误，且尚未核对</translation>
    </message>
    <message>
        <source>What blocks call the pattern</source>
        <translation>块引用此编排时所用的名称</translation>
    </message>
    <message>
        <source>A range</source>
        <translation>一段范围</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>排列方式</translation>
    </message>
    <message>
        <source>HAP, for VJ software</source>
        <translation>HAP，用于 VJ 软件</translation>
    </message>
    <message>
        <source>OpenEXR frames, in linear light</source>
        <translation>OpenEXR 帧序列，线性光</translation>
    </message>
    <message>
        <source>One OpenEXR picture</source>
        <translation>一张 OpenEXR 图片</translation>
    </message>
    <message>
        <source>USD points, for 3D programs</source>
        <translation>USD 点云，用于 3D 软件</translation>
    </message>
    <message>
        <source>The selected presets</source>
        <translation>所选预设</translation>
    </message>
    <message>
        <source>All but MP4 and GIF can be transparent</source>
        <translation>除 MP4 和 GIF 外都可以透明</translation>
    </message>
    <message>
        <source>The end dissolves into the start. Of a fountain or a flame, the steady part is taken</source>
        <translation>结尾淡入开头。喷泉或火焰只取稳定燃烧的部分</translation>
    </message>
    <message>
        <source>With glow</source>
        <translation>带辉光</translation>
    </message>
    <message>
        <source>Leave it out to add your own when you composite</source>
        <translation>去掉它，以便合成时自行添加</translation>
    </message>
    <message>
        <source>Over the desktop</source>
        <translation>叠加在桌面上</translation>
    </message>
    <message>
        <source>Only the fireworks are seen, over all other windows, and clicks pass through them</source>
        <translation>只显示烟花，位于所有窗口之上，点击会穿透</translation>
    </message>
    <message>
        <source>In place of the cues and the music, a show that is composed as it goes, in the same scene</source>
        <translation>不播放现有的燃放项和音乐，而在同一场景中边播边编排</translation>
    </message>
    <message>
        <source>From a few shells at a time to a full sky</source>
        <translation>从寥寥几发到满天烟花</translation>
    </message>
    <message>
        <source>Fill the wait</source>
        <translation>填充等待时间</translation>
    </message>
    <message>
        <source>An endless show plays until shortly before the start</source>
        <translation>无尽表演一直播放到开始前不久</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>倒计时</translation>
    </message>
    <message>
        <source>The audience sees the time that is left</source>
        <translation>观众可以看到剩余时间</translation>
    </message>
    <message>
        <source>Frame follows</source>
        <translation>取景跟随</translation>
    </message>
    <message>
        <source>The frame grows to hold the cues that you place. Setting it turns this off</source>
        <translation>取景会扩大以容纳你放置的燃放项。手动设置取景会关闭此项</translation>
    </message>
    <message>
        <source>Centre lines</source>
        <translation>中心线</translation>
    </message>
    <message>
        <source>One line of stars runs along the middle of each stroke</source>
        <translation>一行星点沿每个笔画的中间排列</translation>
    </message>
    <message>
        <source>Stars cover the model&apos;s surface, in place of its lines</source>
        <translation>星点覆盖模型的表面，而不是它的线条</translation>
    </message>
    <message>
        <source>The model&apos;s sharp edges, or a drawing of it from the front</source>
        <translation>模型的锐边，或其正面的线描</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>粗细</translation>
    </message>
    <message>
        <source>How heavy the fire is, beside what suits the fineness of the figure</source>
        <translation>火焰的粗细，以适合图形精细程度的粗细为基准</translation>
    </message>
    <message>
        <source>Its own colours</source>
        <translation>自身的颜色</translation>
    </message>
    <message>
        <source>Burns in</source>
        <translation>燃烧颜色</translation>
    </message>
    <message>
        <source>Gold and silver take the place of the layer&apos;s colours, which are kept</source>
        <translation>金色和银色会代替图层的颜色，原颜色仍会保留</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>星头</translation>
    </message>
    <message>
        <source>How bright the stars themselves are in their fire</source>
        <translation>星体本身在火焰中的亮度</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>光尘</translation>
    </message>
    <message>
        <source>The fine light that fills the line between the stars</source>
        <translation>填满星体之间线条的细小光点</translation>
    </message>
    <message>
        <source>Flames</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>The flames behind flying stars, and the tongues above held ones</source>
        <translation>飞行星体后方的火焰，以及停留星体上方的火舌</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>金粒</translation>
    </message>
    <message>
        <source>The gold grains behind flying stars</source>
        <translation>飞行星体后方的金色颗粒</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>余烬</translation>
    </message>
    <message>
        <source>The embers that rise from a held figure, and that a dying one crumbles into</source>
        <translation>从停留的图形升起、并在图形熄灭时散落的余烬</translation>
    </message>
    <message>
        <source>Ropes</source>
        <translation>金索</translation>
    </message>
    <message>
        <source>Thick gold tails, which on a held figure point to a spot below it</source>
        <translation>粗的金色拖尾；图形停留时指向其下方的一点</translation>
    </message>
    <message>
        <source>Darts</source>
        <translation>飞溅火花</translation>
    </message>
    <message>
        <source>The forked sparks of a sparkler</source>
        <translation>像仙女棒那样分叉的火花</translation>
    </message>
    <message>
        <source>Drips</source>
        <translation>垂滴</translation>
    </message>
    <message>
        <source>The gold rain that falls from the figure</source>
        <translation>从图形落下的金雨</translation>
    </message>
    <message>
        <source>Glints</source>
        <translation>闪点</translation>
    </message>
    <message>
        <source>Fine sparks that flash</source>
        <translation>会闪一下的细小火花</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>爆裂</translation>
    </message>
    <message>
        <source>Small flowers that pop all along the lines</source>
        <translation>沿着线条不断爆开的小花</translation>
    </message>
    <message>
        <source>Figure glow</source>
        <translation>图形辉光</translation>
    </message>
    <message>
        <source>The mottled glow around the figure</source>
        <translation>图形周围斑驳的辉光</translation>
    </message>
    <message>
        <source>The share of the burn time that a change takes to cross the shape; below 0 it runs backward</source>
        <translation>颜色变化扫过形状所用的燃烧时间比例；小于 0 时反向进行</translation>
    </message>
    <message>
        <source>Round the clock</source>
        <translation>顺时针</translation>
    </message>
    <message>
        <source>Sweep runs</source>
        <translation>扫色方式</translation>
    </message>
    <message>
        <source>The way in which a change of colour crosses the shape</source>
        <translation>颜色变化扫过形状的方式</translation>
    </message>
    <message>
        <source>Sweep angle</source>
        <translation>扫色角度</translation>
    </message>
    <message>
        <source>Turns the sweep anticlockwise. At 0 it starts from the left, or at twelve o&apos;clock</source>
        <translation>将扫过方向逆时针旋转。为 0 时从左侧或十二点位置开始</translation>
    </message>
    <message>
        <source>Best moment</source>
        <translation>最佳时刻</translation>
    </message>
    <message>
        <source>How long after its cue&apos;s time the thumbnail shows the preset</source>
        <translation>缩略图显示的是燃放项时间之后多久的预设</translation>
    </message>
    <message>
        <source>Petal width</source>
        <translation>花瓣宽度</translation>
    </message>
    <message>
        <source>How broad each petal is</source>
        <translation>每片花瓣的宽度</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>What the pack is called</source>
        <translation>预设包的名称</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Who made the presets</source>
        <translation>预设的制作者</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What else people should know, such as how the presets may be used</source>
        <translation>其他需要告知的内容，例如预设的使用方式</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>缩略图总览</translation>
    </message>
    <message>
        <source>A picture of the presets, as a JPEG in Base64</source>
        <translation>预设的图片，为 Base64 编码的 JPEG</translation>
    </message>
    <message>
        <source>Pick an arrangement first</source>
        <translation>请先选择排列方式</translation>
    </message>
    <message>
        <source>size, width, radius</source>
        <translation>大小, 宽度, 半径</translation>
    </message>
    <message>
        <source>freeze, hang time, lancework</source>
        <translation>定格, 滞空, 架子烟花</translation>
    </message>
    <message>
        <source>Set a hold first</source>
        <translation>请先设置停留</translation>
    </message>
    <message>
        <source>handwriting, reveal, draw on</source>
        <translation>手写, 显现, 书写</translation>
    </message>
    <message>
        <source>Pick a shape of lines first</source>
        <translation>请先选择线条形状</translation>
    </message>
    <message>
        <source>Add a change first</source>
        <translation>请先添加一次变色</translation>
    </message>
    <message>
        <source>Set a sweep first</source>
        <translation>请先设置扫色</translation>
    </message>
    <message>
        <source>color, hue, tint</source>
        <translation>色彩, 色相, 色调</translation>
    </message>
    <message>
        <source>Change “Colour by” first</source>
        <translation>请先更改“着色方式”</translation>
    </message>
    <message>
        <source>color changing, transition, gradient</source>
        <translation>变色, 过渡, 渐变</translation>
    </message>
    <message>
        <source>ghost, wipe</source>
        <translation>幽灵, 擦除</translation>
    </message>
    <message>
        <source>duration, lifetime</source>
        <translation>持续时间, 寿命</translation>
    </message>
    <message>
        <source>blink, flicker, twinkle</source>
        <translation>闪光, 闪动, 眨眼</translation>
    </message>
    <message>
        <source>altitude, elevation</source>
        <translation>高度, 海拔</translation>
    </message>
    <message>
        <source>prefire, rise time</source>
        <translation>提前点火, 上升时间</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>预设包</translation>
    </message>
    <message>
        <source>The pack that it came from, by which the library can be filtered</source>
        <translation>其来源预设包，可据此筛选库</translation>
    </message>
    <message>
        <source>Only an extruded body has one</source>
        <translation>仅用于挤出的形体</translation>
    </message>
    <message>
        <source>Pick later sparks first</source>
        <translation>请先选择后段火花</translation>
    </message>
    <message>
        <source>flitter, sparkle</source>
        <translation>闪烁, 亮片</translation>
    </message>
    <message>
        <source>Pick a kind of sparks first</source>
        <translation>请先选择火花种类</translation>
    </message>
    <message>
        <source>tail, trail, comet</source>
        <translation>尾迹, 拖尾, 彗星</translation>
    </message>
    <message>
        <source>Photo zoom</source>
        <translation>照片缩放</translation>
    </message>
    <message>
        <source>At 100% the photo just fills the picture</source>
        <translation>100% 时照片恰好填满画面</translation>
    </message>
    <message>
        <source>Crop across</source>
        <translation>裁切左右</translation>
    </message>
    <message>
        <source>Which part of the photo is shown, from its left edge to its right</source>
        <translation>显示照片的哪一部分，从左边缘到右边缘</translation>
    </message>
    <message>
        <source>Crop up</source>
        <translation>裁切上下</translation>
    </message>
    <message>
        <source>Which part of the photo is shown, from its lower edge to its upper</source>
        <translation>显示照片的哪一部分，从下边缘到上边缘</translation>
    </message>
    <message>
        <source>motion blur, persistence</source>
        <translation>运动模糊, 余辉</translation>
    </message>
    <message>
        <source>bloom, halo</source>
        <translation>泛光, 光晕</translation>
    </message>
    <message>
        <source>The colours of this show, which every colour picker offers</source>
        <translation>本表演的颜色，每个取色器都会提供</translation>
    </message>
    <message>
        <source>Improvise for ever</source>
        <translation>持续即兴编排</translation>
    </message>
    <message>
        <source>Each curve starts again after its last key</source>
        <translation>每条曲线在最后一个关键帧之后重新开始</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>The curves bend through their keys, and have no corners</source>
        <translation>曲线圆滑地经过关键帧，没有折角</translation>
    </message>
    <message>
        <source>On the beats</source>
        <translation>跟随节拍</translation>
    </message>
    <message>
        <source>The times of the keys are beats of the show&apos;s music, and not seconds</source>
        <translation>关键帧的时间以音乐节拍计，而不是秒</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>The size of the figure over time, about its middle</source>
        <translation>图形以中心为基准的大小随时间的变化</translation>
    </message>
    <message>
        <source>How far the figure has turned anticlockwise over time</source>
        <translation>图形逆时针转过的角度随时间的变化</translation>
    </message>
    <message>
        <source>How far its front has turned to the right over time</source>
        <translation>正面向右转过的角度随时间的变化</translation>
    </message>
    <message>
        <source>How far its top has leaned away from the audience over time</source>
        <translation>顶部背向观众倾斜的角度随时间的变化</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>向右移动</translation>
    </message>
    <message>
        <source>How far the figure has moved to the right over time</source>
        <translation>图形向右移动的距离随时间的变化</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>How far the figure has moved up over time</source>
        <translation>图形向上移动的距离随时间的变化</translation>
    </message>
    <message>
        <source>Move front</source>
        <translation>向前移动</translation>
    </message>
    <message>
        <source>How far the figure has moved toward the audience over time</source>
        <translation>图形朝观众移动的距离随时间的变化</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>How far its two halves have swung forward over time, as wings do</source>
        <translation>左右两半像翅膀一样向前摆动的角度随时间的变化</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>飘动</translation>
    </message>
    <message>
        <source>The height of the waves that run through it from the left, as a share of its diameter</source>
        <translation>从左侧传过的波浪高度，按直径的比例计</translation>
    </message>
    <message>
        <source>Set “Emit for” first</source>
        <translation>请先设置“喷射时长”</translation>
    </message>
    <message>
        <source>Figures that move and morph</source>
        <translation>会动、会变形的图形</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流动</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>旋涡</translation>
    </message>
    <message>
        <source>Burst and gather</source>
        <translation>散开再聚拢</translation>
    </message>
    <message>
        <source>The stars</source>
        <translation>亮珠</translation>
    </message>
    <message>
        <source>How the stars get here from the figure before</source>
        <translation>亮珠如何从前一个图形来到这里</translation>
    </message>
    <message>
        <source>morph, transform, turn into</source>
        <translation>变形, 变换, 变成</translation>
    </message>
    <message>
        <source>Travel time</source>
        <translation>移动时间</translation>
    </message>
    <message>
        <source>How long the stars take from the figure before to this one</source>
        <translation>亮珠从前一个图形到这个图形所用的时间</translation>
    </message>
    <message>
        <source>Give it arms first</source>
        <translation>请先设置臂数</translation>
    </message>
    <message>
        <source>The stars leave from the ends of this many turning arms, and the shape turns with them</source>
        <translation>亮珠从这么多条转臂的末端喷出，形状随之转动</translation>
    </message>
    <message>
        <source>Catherine wheel, pinwheel, sun</source>
        <translation>转轮烟花, 风车, 太阳轮</translation>
    </message>
    <message>
        <source>Arm length</source>
        <translation>臂长</translation>
    </message>
    <message>
        <source>How far from the hub the stars leave</source>
        <translation>亮珠喷出处到轮轴的距离</translation>
    </message>
    <message>
        <source>Turning speed</source>
        <translation>转速</translation>
    </message>
    <message>
        <source>How fast the wheel turns anticlockwise; at 0 it is a fixed sun</source>
        <translation>转轮逆时针转动的速度；为 0 时是固定的太阳轮</translation>
    </message>
    <message>
        <source>Hub height</source>
        <translation>轮轴高度</translation>
    </message>
    <message>
        <source>How far the hub is above the place where the stars would leave</source>
        <translation>轮轴高出亮珠原本喷出位置的距离</translation>
    </message>
    <message>
        <source>The figure beats as a heart does</source>
        <translation>图形像心脏一样跳动</translation>
    </message>
    <message>
        <source>Flap</source>
        <translation>振翅</translation>
    </message>
    <message>
        <source>Its two halves flap as wings do</source>
        <translation>左右两半像翅膀一样扇动</translation>
    </message>
    <message>
        <source>It waves as a flag does</source>
        <translation>像旗帜一样飘动</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>摇摆</translation>
    </message>
    <message>
        <source>It sways from side to side</source>
        <translation>左右摇摆</translation>
    </message>
    <message>
        <source>It circles round its place</source>
        <translation>绕着原位转圈</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>上升</translation>
    </message>
    <message>
        <source>It floats upward</source>
        <translation>向上飘升</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>How far from the site the audience stands. From afar, fireworks are duller and quieter</source>
        <translation>观众离燃放场地多远。距离越远，烟花声越沉闷、越轻</translation>
    </message>
    <message>
        <source>One of each group</source>
        <translation>每组一个</translation>
    </message>
    <message>
        <source>Only in group</source>
        <translation>仅限分组</translation>
    </message>
    <message>
        <source>The name of a group of positions to stay within</source>
        <translation>只使用该名称分组中的位置</translation>
    </message>
    <message>
        <source>None: only a marker</source>
        <translation>无：仅为标记</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>安静</translation>
    </message>
    <message>
        <source>Groove</source>
        <translation>律动</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>渐强</translation>
    </message>
    <message>
        <source>False finale</source>
        <translation>假终场</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>全暗</translation>
    </message>
    <message>
        <source>My figure</source>
        <translation>我的图形</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>终场</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>What Compose fires from here to the next marker that has a role</source>
        <translation>自动编排从这里到下一个有作用的标记之间燃放什么</translation>
    </message>
    <message>
        <source>How much Compose fires in this section</source>
        <translation>自动编排在此段落燃放多少</translation>
    </message>
    <message>
        <source>The main colour of this section, and a second one</source>
        <translation>此段落的主色和第二种颜色</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>重音</translation>
    </message>
    <message>
        <source>The time of each chord, crash or entry that deserves an accent</source>
        <translation>每个值得强调的和弦、镲声或进入的时间</translation>
    </message>
    <message>
        <source>Doubtful stretches</source>
        <translation>不确定的区段</translation>
    </message>
    <message>
        <source>The start and the end of each stretch whose beats may be wrong</source>
        <translation>节拍可能有误的各区段的起点和终点</translation>
    </message>
    <message>
        <source>The group of its positions</source>
        <translation>其位置所属的分组</translation>
    </message>
    <message>
        <source>Whether it may fire shells</source>
        <translation>是否可以燃放礼花弹</translation>
    </message>
    <message>
        <source>Cakes</source>
        <translation>组合烟花</translation>
    </message>
    <message>
        <source>Whether it may fire cakes and candles</source>
        <translation>是否可以燃放组合烟花和罗马烛光</translation>
    </message>
    <message>
        <source>Comets and mines</source>
        <translation>彗星和花束</translation>
    </message>
    <message>
        <source>Whether it may fire comets and mines</source>
        <translation>是否可以燃放彗星和花束</translation>
    </message>
    <message>
        <source>Whether it may fire fountains and wheels</source>
        <translation>是否可以燃放喷泉和转轮</translation>
    </message>
    <message>
        <source>Largest calibre</source>
        <translation>最大口径</translation>
    </message>
    <message>
        <source>The largest calibre that it may fire</source>
        <translation>可以燃放的最大口径</translation>
    </message>
    <message>
        <source>Most shells</source>
        <translation>礼花弹上限</translation>
    </message>
    <message>
        <source>The most shells in the whole show; 0 is no limit</source>
        <translation>整场表演的礼花弹上限；0 表示不限</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>The most that the whole show may cost, by the prices in the summary; 0 is no limit</source>
        <translation>按汇总中的价格计算的整场费用上限；0 表示不限</translation>
    </message>
    <message>
        <source>by calibre</source>
        <translation>按口径</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>What one cue of it costs; at 0, the prices by calibre in the summary hold</source>
        <translation>一个燃放项的价格；为 0 时采用汇总中按口径的价格</translation>
    </message>
    <message>
        <source>What exports call the view</source>
        <translation>导出时使用的视点名称</translation>
    </message>
    <message>
        <source>Films from</source>
        <translation>拍摄开始</translation>
    </message>
    <message>
        <source>When the director or the keys cut to this view</source>
        <translation>自动导演或关键帧何时切到此视点</translation>
    </message>
    <message>
        <source>Films until</source>
        <translation>拍摄结束</translation>
    </message>
    <message>
        <source>When they take over again</source>
        <translation>何时切回原来的镜头</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>The name of the set with which it is muted, soloed and locked</source>
        <translation>与之一起静音、独显和锁定的组合名称</translation>
    </message>
    <message>
        <source>What cues call the set</source>
        <translation>燃放项引用的组合名称</translation>
    </message>
    <message>
        <source>Its cues are saved, but not fired, exported or counted</source>
        <translation>其燃放项会保存，但不会燃放、导出或计数</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>单独显示</translation>
    </message>
    <message>
        <source>Only the cues of soloed sets are fired</source>
        <translation>只燃放独显组合中的燃放项</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>No edit may change what it fires</source>
        <translation>任何编辑都不能改变其燃放内容</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>备选方案</translation>
    </message>
    <message>
        <source>Choosing it mutes the other alternatives of its section</source>
        <translation>选用它会静音同一段落的其他备选方案</translation>
    </message>
    <message>
        <source>The largest calibre that has this price</source>
        <translation>适用此价格的最大口径</translation>
    </message>
    <message>
        <source>What one shot costs, if its preset has no price</source>
        <translation>预设没有价格时每发的价格</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>What follows each price, such as € or USD</source>
        <translation>价格后面的文字，如 元 或 USD</translation>
    </message>
    <message>
        <source>The large line</source>
        <translation>大字行</translation>
    </message>
    <message>
        <source>Second line</source>
        <translation>第二行</translation>
    </message>
    <message>
        <source>A smaller line under it, such as the place and the date</source>
        <translation>下方的小字行，如地点和日期</translation>
    </message>
    <message>
        <source>Title card</source>
        <translation>片头</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>End card</source>
        <translation>片尾</translation>
    </message>
    <message>
        <source>In the corner</source>
        <translation>角标</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>版式</translation>
    </message>
    <message>
        <source>A title card fades from black, and an end card to black</source>
        <translation>片头从黑场淡入，片尾淡出到黑场</translation>
    </message>
    <message>
        <source>When it starts to appear</source>
        <translation>何时开始出现</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>How long it is there, with its fades</source>
        <translation>包括淡入淡出在内的显示时长</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>淡入淡出</translation>
    </message>
    <message>
        <source>How long it takes to appear, and to go</source>
        <translation>出现和消失所用的时间</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>A PNG of up to 1024 pixels a side, in Base64</source>
        <translation>每边不超过 1024 像素的 PNG，Base64 编码</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>File size in MB</source>
        <translation>文件大小 (MB)</translation>
    </message>
    <message>
        <source>The video is made a little smaller than this, as for a message or an upload</source>
        <translation>让视频略小于此大小，便于发送或上传</translation>
    </message>
</context>
<context>
    <name>Name</name>
    <message>
        <source>Far left</source>
        <translation>最左</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Far right</source>
        <translation>最右</translation>
    </message>
    <message>
        <source>Live rays</source>
        <translation>即兴光线</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>标记 %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>发射点 %1</translation>
    </message>
    <message>
        <source>Countdown %1</source>
        <translation>倒计时 %1</translation>
    </message>
    <message>
        <source>No description</source>
        <translation>无描述</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>步骤 %1</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>Module %1</source>
        <translation>模块 %1</translation>
    </message>
    <message>
        <source>New shell</source>
        <translation>新礼花弹</translation>
    </message>
    <message>
        <source>Red Peony</source>
        <translation>红牡丹</translation>
    </message>
    <message>
        <source>Gold Chrysanthemum</source>
        <translation>金菊花</translation>
    </message>
    <message>
        <source>Gold Willow</source>
        <translation>金垂柳</translation>
    </message>
    <message>
        <source>Pink Heart</source>
        <translation>粉红爱心</translation>
    </message>
    <message>
        <source>Blue Peony with Gold Pistil</source>
        <translation>金芯蓝牡丹</translation>
    </message>
    <message>
        <source>Pistil</source>
        <translation>花芯</translation>
    </message>
    <message>
        <source>Thousand Flowers</source>
        <translation>千轮</translation>
    </message>
    <message>
        <source>Inserts</source>
        <translation>内装小弹</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>小花</translation>
    </message>
    <message>
        <source>Gold Palm</source>
        <translation>金椰树</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Gold Comet Fan Cake</source>
        <translation>金彗星扇形组合</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>土星</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>行星</translation>
    </message>
    <message>
        <source>Gold Fountain</source>
        <translation>金色喷泉</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>喷花</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>光线</translation>
    </message>
    <message>
        <source>Green Peony</source>
        <translation>绿牡丹</translation>
    </message>
    <message>
        <source>Blue Peony</source>
        <translation>蓝牡丹</translation>
    </message>
    <message>
        <source>Purple Peony</source>
        <translation>紫牡丹</translation>
    </message>
    <message>
        <source>Silver Peony</source>
        <translation>银牡丹</translation>
    </message>
    <message>
        <source>Red to Green Peony</source>
        <translation>红变绿牡丹</translation>
    </message>
    <message>
        <source>Red to White to Blue Peony</source>
        <translation>红变白变蓝牡丹</translation>
    </message>
    <message>
        <source>Variegated Peony</source>
        <translation>彩色牡丹</translation>
    </message>
    <message>
        <source>Half and Half Peony</source>
        <translation>双色半边牡丹</translation>
    </message>
    <message>
        <source>Rainbow Peony</source>
        <translation>彩虹牡丹</translation>
    </message>
    <message>
        <source>Lucky Dip Peony</source>
        <translation>随机色牡丹</translation>
    </message>
    <message>
        <source>Red Peony with Green Pistil</source>
        <translation>绿芯红牡丹</translation>
    </message>
    <message>
        <source>Double Pistil Chrysanthemum</source>
        <translation>双芯菊花</translation>
    </message>
    <message>
        <source>Inner pistil</source>
        <translation>内层花芯</translation>
    </message>
    <message>
        <source>Silver Chrysanthemum</source>
        <translation>银菊花</translation>
    </message>
    <message>
        <source>Silver Chrysanthemum with Purple Tips</source>
        <translation>紫尖银菊花</translation>
    </message>
    <message>
        <source>Chrysanthemum to Blue</source>
        <translation>菊花变蓝</translation>
    </message>
    <message>
        <source>Red Dahlia</source>
        <translation>红大丽花</translation>
    </message>
    <message>
        <source>Lemon Dahlia with Purple Pistil</source>
        <translation>紫芯柠檬大丽花</translation>
    </message>
    <message>
        <source>Ghost Peony</source>
        <translation>幽灵牡丹</translation>
    </message>
    <message>
        <source>Gold Spider</source>
        <translation>金蜘蛛</translation>
    </message>
    <message>
        <source>Silver Spider</source>
        <translation>银蜘蛛</translation>
    </message>
    <message>
        <source>Titanium Salute</source>
        <translation>钛雷</translation>
    </message>
    <message>
        <source>Silver Willow</source>
        <translation>银垂柳</translation>
    </message>
    <message>
        <source>Willow with Green Tips</source>
        <translation>绿尖垂柳</translation>
    </message>
    <message>
        <source>Willow with Blue Pistil</source>
        <translation>蓝芯垂柳</translation>
    </message>
    <message>
        <source>Brocade Crown</source>
        <translation>锦冠</translation>
    </message>
    <message>
        <source>Nishiki Kamuro</source>
        <translation>日式锦冠菊</translation>
    </message>
    <message>
        <source>Silver Kamuro</source>
        <translation>银冠</translation>
    </message>
    <message>
        <source>Brocade Crown to Red</source>
        <translation>锦冠变红</translation>
    </message>
    <message>
        <source>Brocade with Strobe Pistil</source>
        <translation>频闪芯锦冠</translation>
    </message>
    <message>
        <source>Silver Palm</source>
        <translation>银椰树</translation>
    </message>
    <message>
        <source>Red Tip Coconut</source>
        <translation>红尖椰树</translation>
    </message>
    <message>
        <source>Crackling Palm</source>
        <translation>爆裂椰树</translation>
    </message>
    <message>
        <source>Crackle</source>
        <translation>爆裂</translation>
    </message>
    <message>
        <source>Gold Horsetail</source>
        <translation>金马尾</translation>
    </message>
    <message>
        <source>Silver Horsetail with Red Tips</source>
        <translation>红尖银马尾</translation>
    </message>
    <message>
        <source>Aerial Waterfall</source>
        <translation>空中瀑布</translation>
    </message>
    <message>
        <source>Time Rain</source>
        <translation>时雨</translation>
    </message>
    <message>
        <source>Red Falling Leaves</source>
        <translation>红色落叶</translation>
    </message>
    <message>
        <source>Variegated Falling Leaves</source>
        <translation>彩色落叶</translation>
    </message>
    <message>
        <source>Green Ring</source>
        <translation>绿环</translation>
    </message>
    <message>
        <source>Blue Ellipse</source>
        <translation>蓝椭圆</translation>
    </message>
    <message>
        <source>Purple Rose</source>
        <translation>紫玫瑰</translation>
    </message>
    <message>
        <source>Double Ring</source>
        <translation>双环</translation>
    </message>
    <message>
        <source>Tilted Gold Ring</source>
        <translation>倾斜金环</translation>
    </message>
    <message>
        <source>Atomic Rings</source>
        <translation>原子环</translation>
    </message>
    <message>
        <source>Nucleus</source>
        <translation>原子核</translation>
    </message>
    <message>
        <source>Heart in a Heart</source>
        <translation>心中心</translation>
    </message>
    <message>
        <source>Five-Pointed Star</source>
        <translation>五角星</translation>
    </message>
    <message>
        <source>Star in a Ring</source>
        <translation>环中星</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺线</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>星系</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Sea Star</source>
        <translation>海星</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>向日葵</translation>
    </message>
    <message>
        <source>Petals</source>
        <translation>花瓣</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>葵花籽</translation>
    </message>
    <message>
        <source>Smiley Face</source>
        <translation>笑脸</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>White Strobe</source>
        <translation>白频闪</translation>
    </message>
    <message>
        <source>Red Strobe</source>
        <translation>红频闪</translation>
    </message>
    <message>
        <source>Green Strobe Willow</source>
        <translation>绿频闪垂柳</translation>
    </message>
    <message>
        <source>Gold Glitter</source>
        <translation>金闪光</translation>
    </message>
    <message>
        <source>White Glitter</source>
        <translation>白闪光</translation>
    </message>
    <message>
        <source>Dragon Eggs</source>
        <translation>龙蛋</translation>
    </message>
    <message>
        <source>Red Peony to Crackle</source>
        <translation>红牡丹变爆裂</translation>
    </message>
    <message>
        <source>Crackling Chrysanthemum</source>
        <translation>爆裂菊花</translation>
    </message>
    <message>
        <source>Gold Crossette</source>
        <translation>金十字星</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Red Crossette</source>
        <translation>红十字星</translation>
    </message>
    <message>
        <source>Green to Purple Crossette</source>
        <translation>绿变紫十字星</translation>
    </message>
    <message>
        <source>Silver Fish</source>
        <translation>银游鱼</translation>
    </message>
    <message>
        <source>Green Fish</source>
        <translation>绿游鱼</translation>
    </message>
    <message>
        <source>Gold Bees</source>
        <translation>金蜜蜂</translation>
    </message>
    <message>
        <source>Silver Tourbillon</source>
        <translation>银旋花</translation>
    </message>
    <message>
        <source>Blue Peony with Gold Tourbillons</source>
        <translation>蓝牡丹带金旋花</translation>
    </message>
    <message>
        <source>Tourbillons</source>
        <translation>旋花</translation>
    </message>
    <message>
        <source>Gold Shell of Shells</source>
        <translation>金色子母弹</translation>
    </message>
    <message>
        <source>Gold Comet</source>
        <translation>金彗星</translation>
    </message>
    <message>
        <source>Silver Tail Red Comet</source>
        <translation>银尾红彗星</translation>
    </message>
    <message>
        <source>Silver Comet</source>
        <translation>银彗星</translation>
    </message>
    <message>
        <source>Silver Tail Green Comet</source>
        <translation>银尾绿彗星</translation>
    </message>
    <message>
        <source>Gold Tail Blue Comet</source>
        <translation>金尾蓝彗星</translation>
    </message>
    <message>
        <source>Whistling Comet</source>
        <translation>哨音彗星</translation>
    </message>
    <message>
        <source>Crossette Comet</source>
        <translation>十字星彗星</translation>
    </message>
    <message>
        <source>Red Mine</source>
        <translation>红花束</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>花束</translation>
    </message>
    <message>
        <source>Green Mine</source>
        <translation>绿花束</translation>
    </message>
    <message>
        <source>Blue Mine</source>
        <translation>蓝花束</translation>
    </message>
    <message>
        <source>Purple Mine</source>
        <translation>紫花束</translation>
    </message>
    <message>
        <source>Silver Mine</source>
        <translation>银花束</translation>
    </message>
    <message>
        <source>Gold Glitter Mine</source>
        <translation>金闪光花束</translation>
    </message>
    <message>
        <source>Blue Mine with Silver Comets</source>
        <translation>蓝花束带银彗星</translation>
    </message>
    <message>
        <source>Crackling Mine</source>
        <translation>爆裂花束</translation>
    </message>
    <message>
        <source>Silver Gerb</source>
        <translation>银色喷泉</translation>
    </message>
    <message>
        <source>Fountain with Blue Pearls</source>
        <translation>蓝珠喷泉</translation>
    </message>
    <message>
        <source>Pearls</source>
        <translation>彩珠</translation>
    </message>
    <message>
        <source>Red Flame</source>
        <translation>红色火焰</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>Green Flame</source>
        <translation>绿色火焰</translation>
    </message>
    <message>
        <source>Ground Strobe</source>
        <translation>地面频闪</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>频闪</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>瀑布</translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation>火帘</translation>
    </message>
    <message>
        <source>Mine to Red Peony</source>
        <translation>花束转红牡丹</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Red and Blue Z Cake</source>
        <translation>红蓝 Z 形组合</translation>
    </message>
    <message>
        <source>Brocade V Cake</source>
        <translation>锦冠 V 形组合</translation>
    </message>
    <message>
        <source>Strobe and Palm W Cake</source>
        <translation>频闪椰树 W 形组合</translation>
    </message>
    <message>
        <source>Palm</source>
        <translation>椰树</translation>
    </message>
    <message>
        <source>Silver X Cake</source>
        <translation>银色 X 形组合</translation>
    </message>
    <message>
        <source>Crackling Finale Cake</source>
        <translation>爆裂终场组合</translation>
    </message>
    <message>
        <source>Roman Candle</source>
        <translation>罗马烛光</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>单颗彩珠</translation>
    </message>
    <message>
        <source>Gold Comet Candle</source>
        <translation>金彗星烛光</translation>
    </message>
    <message>
        <source>Meteor Shower</source>
        <translation>流星雨</translation>
    </message>
    <message>
        <source>Meteors</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Golden Meteors</source>
        <translation>金色流星</translation>
    </message>
    <message>
        <source>Heart Rays</source>
        <translation>心形光线</translation>
    </message>
    <message>
        <source>Infinity Rays</source>
        <translation>无穷光线</translation>
    </message>
    <message>
        <source>Demo: Night on the lake</source>
        <translation>演示：湖上之夜</translation>
    </message>
    <message>
        <source>Inner left</source>
        <translation>左内</translation>
    </message>
    <message>
        <source>Inner right</source>
        <translation>右内</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开场</translation>
    </message>
    <message>
        <source>Blue and silver</source>
        <translation>蓝与银</translation>
    </message>
    <message>
        <source>Willows</source>
        <translation>垂柳</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>缤纷</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>终场</translation>
    </message>
    <message>
        <source>Sapphire Peony</source>
        <translation>宝石蓝牡丹</translation>
    </message>
    <message>
        <source>Tall Gold Comet</source>
        <translation>高空金彗星</translation>
    </message>
    <message>
        <source>Tall Silver Comet</source>
        <translation>高空银彗星</translation>
    </message>
    <message>
        <source>Wedding</source>
        <translation>婚礼</translation>
    </message>
    <message>
        <source>The rings</source>
        <translation>戒指</translation>
    </message>
    <message>
        <source>Love</source>
        <translation>爱</translation>
    </message>
    <message>
        <source>Blush Peony</source>
        <translation>浅粉牡丹</translation>
    </message>
    <message>
        <source>New Year countdown</source>
        <translation>新年倒计时</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>午夜</translation>
    </message>
    <message>
        <source>Happy New Year</source>
        <translation>新年快乐</translation>
    </message>
    <message>
        <source>Meteor shower over a skyline</source>
        <translation>城市上空的流星雨</translation>
    </message>
    <message>
        <source>Japanese display</source>
        <translation>日式烟花大会</translation>
    </message>
    <message>
        <source>Single shells</source>
        <translation>单发礼花弹</translation>
    </message>
    <message>
        <source>Star mine</source>
        <translation>速射连发</translation>
    </message>
    <message>
        <source>Niagara and crowns</source>
        <translation>瀑布与锦冠</translation>
    </message>
    <message>
        <source>Yaeshin Kiku, Green</source>
        <translation>八重芯菊（绿）</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>心形</translation>
    </message>
    <message>
        <source>Yaeshin Kiku, Purple</source>
        <translation>八重芯菊（紫）</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零点</translation>
    </message>
    <message>
        <source>Script %1</source>
        <translation>脚本 %1</translation>
    </message>
    <message>
        <source>Gold Comet Fan</source>
        <translation>金色彗星扇形</translation>
    </message>
    <message>
        <source>Small Peony</source>
        <translation>小牡丹</translation>
    </message>
    <message>
        <source>Small Brocade</source>
        <translation>小锦冠</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>摩天轮</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>驳船</translation>
    </message>
    <message>
        <source>New Year on the harbour</source>
        <translation>港湾新年</translation>
    </message>
    <message>
        <source>Barge A</source>
        <translation>驳船 A</translation>
    </message>
    <message>
        <source>Barge B</source>
        <translation>驳船 B</translation>
    </message>
    <message>
        <source>Barge C</source>
        <translation>驳船 C</translation>
    </message>
    <message>
        <source>Barge D</source>
        <translation>驳船 D</translation>
    </message>
    <message>
        <source>Wheel Silver Comets</source>
        <translation>摩天轮银色彗星</translation>
    </message>
    <message>
        <source>Wheel Red Comets</source>
        <translation>摩天轮红色彗星</translation>
    </message>
    <message>
        <source>Wheel Blue Comets</source>
        <translation>摩天轮蓝色彗星</translation>
    </message>
    <message>
        <source>Bridge Waterfall</source>
        <translation>桥上瀑布</translation>
    </message>
    <message>
        <source>Falls</source>
        <translation>瀑布</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Lemon</source>
        <translation>柠檬黄</translation>
    </message>
    <message>
        <source>Aqua</source>
        <translation>水蓝</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>银色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Triple Pistil Chrysanthemum</source>
        <translation>三重芯菊花</translation>
    </message>
    <message>
        <source>Outer pistil</source>
        <translation>外层花芯</translation>
    </message>
    <message>
        <source>Middle pistil</source>
        <translation>中层花芯</translation>
    </message>
    <message>
        <source>Quadruple Pistil Chrysanthemum</source>
        <translation>四重芯菊花</translation>
    </message>
    <message>
        <source>Second pistil</source>
        <translation>第二层花芯</translation>
    </message>
    <message>
        <source>Third pistil</source>
        <translation>第三层花芯</translation>
    </message>
    <message>
        <source>Vanishing Peony</source>
        <translation>隐现牡丹</translation>
    </message>
    <message>
        <source>Swelling Orange Dahlia</source>
        <translation>渐大橙色大丽花</translation>
    </message>
    <message>
        <source>Gold to Silver Willow</source>
        <translation>金变银垂柳</translation>
    </message>
    <message>
        <source>Happy Birthday</source>
        <translation>生日快乐（英文）</translation>
    </message>
    <message>
        <source>I Love You</source>
        <translation>我爱你（英文）</translation>
    </message>
    <message>
        <source>Spinning Globe</source>
        <translation>旋转地球仪</translation>
    </message>
    <message>
        <source>Spinning Cube</source>
        <translation>旋转立方体</translation>
    </message>
    <message>
        <source>Gold Torus</source>
        <translation>金色圆环体</translation>
    </message>
    <message>
        <source>Full Heart</source>
        <translation>立体心形</translation>
    </message>
    <message>
        <source>Beating Heart</source>
        <translation>跳动的心</translation>
    </message>
    <message>
        <source>Trefoil Knot</source>
        <translation>三叶结</translation>
    </message>
    <message>
        <source>Solid Star</source>
        <translation>立体五角星</translation>
    </message>
    <message>
        <source>Champagne Glass</source>
        <translation>香槟杯</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>酒杯</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>气泡</translation>
    </message>
    <message>
        <source>Christmas Tree</source>
        <translation>圣诞树</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Bow of Hearts</source>
        <translation>心形蝴蝶结</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <translation>飘带</translation>
    </message>
    <message>
        <source>Wedding Rings</source>
        <translation>结婚戒指</translation>
    </message>
    <message>
        <source>Lucky Clover</source>
        <translation>幸运草</translation>
    </message>
    <message>
        <source>Cat Face</source>
        <translation>猫脸</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>脸</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>胡须</translation>
    </message>
    <message>
        <source>Good Night Lancework</source>
        <translation>架子烟花“Good Night”</translation>
    </message>
    <message>
        <source>Red Peony to Glitter</source>
        <translation>红牡丹变闪光</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>编排 %1</translation>
    </message>
    <message>
        <source>Cake %1</source>
        <translation>组合 %1</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>第 %1 段</translation>
    </message>
    <message>
        <source>Hanging canopies</source>
        <translation>垂冠</translation>
    </message>
    <message>
        <source>Fountain garden</source>
        <translation>喷泉花园</translation>
    </message>
    <message>
        <source>Slow stairs</source>
        <translation>缓步阶梯</translation>
    </message>
    <message>
        <source>Scattered stars</source>
        <translation>繁星点点</translation>
    </message>
    <message>
        <source>Comets and a crown</source>
        <translation>彗星与花冠</translation>
    </message>
    <message>
        <source>Call and answer</source>
        <translation>一呼一应</translation>
    </message>
    <message>
        <source>Rising arch</source>
        <translation>升起的拱门</translation>
    </message>
    <message>
        <source>Valley</source>
        <translation>山谷</translation>
    </message>
    <message>
        <source>Comet chase</source>
        <translation>彗星追逐</translation>
    </message>
    <message>
        <source>Rolling wave</source>
        <translation>滚滚波浪</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>孔雀开屏</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>乒乓</translation>
    </message>
    <message>
        <source>Crossing fans</source>
        <translation>交叉扇形</translation>
    </message>
    <message>
        <source>Mine fronts</source>
        <translation>花束齐射</translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation>密集连射</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>渐强</translation>
    </message>
    <message>
        <source>Last wall</source>
        <translation>最后齐放</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>Sparkler</source>
        <translation>仙女棒</translation>
    </message>
    <message>
        <source>Brocade</source>
        <translation>锦冠</translation>
    </message>
    <message>
        <source>Willow drip</source>
        <translation>垂柳</translation>
    </message>
    <message>
        <source>Glitter</source>
        <translation>闪光</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>圆点</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>倒计时</translation>
    </message>
    <message>
        <source>Heart to Ring</source>
        <translation>心形变圆环</translation>
    </message>
    <message>
        <source>Marry Me</source>
        <translation>求婚</translation>
    </message>
    <message>
        <source>Three Two One</source>
        <translation>三二一</translation>
    </message>
    <message>
        <source>Peony to Heart</source>
        <translation>牡丹变心形</translation>
    </message>
    <message>
        <source>Star to Galaxy</source>
        <translation>星形变星系</translation>
    </message>
    <message>
        <source>Opening Flower</source>
        <translation>绽放的花</translation>
    </message>
    <message>
        <source>Cube to Globe</source>
        <translation>立方体变地球仪</translation>
    </message>
    <message>
        <source>Flapping Butterfly</source>
        <translation>振翅的蝴蝶</translation>
    </message>
    <message>
        <source>Waving Flag</source>
        <translation>飘扬的旗帜</translation>
    </message>
    <message>
        <source>Swinging Bell</source>
        <translation>摇摆的钟</translation>
    </message>
    <message>
        <source>Rising Hearts</source>
        <translation>上升的心</translation>
    </message>
    <message>
        <source>Ring and Orbiting Star</source>
        <translation>圆环与绕行的星</translation>
    </message>
    <message>
        <source>Catherine Wheel</source>
        <translation>转轮烟花</translation>
    </message>
    <message>
        <source>Lances</source>
        <translation>焰管</translation>
    </message>
    <message>
        <source>Gold Sun</source>
        <translation>金色太阳轮</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>全暗</translation>
    </message>
    <message>
        <source>False finale</source>
        <translation>假终场</translation>
    </message>
    <message>
        <source>Outer left</source>
        <translation>左外侧</translation>
    </message>
    <message>
        <source>Near left</source>
        <translation>中偏左</translation>
    </message>
    <message>
        <source>Near right</source>
        <translation>中偏右</translation>
    </message>
    <message>
        <source>Outer right</source>
        <translation>右外侧</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Silver Comet Fan</source>
        <translation>银色彗星扇</translation>
    </message>
    <message>
        <source>Peacock Fan</source>
        <translation>孔雀开屏</translation>
    </message>
    <message>
        <source>Streaming Peony</source>
        <translation>彩尾牡丹</translation>
    </message>
    <message>
        <source>Tall Mine</source>
        <translation>高空花束</translation>
    </message>
    <message>
        <source>Tall Gold Gerb</source>
        <translation>高金色喷泉</translation>
    </message>
    <message>
        <source>Long Waterfall</source>
        <translation>长瀑布</translation>
    </message>
    <message>
        <source>Name in Fire</source>
        <translation>火焰名字</translation>
    </message>
    <message>
        <source>Rose of Fire</source>
        <translation>火焰玫瑰</translation>
    </message>
    <message>
        <source>Great Butterfly</source>
        <translation>大蝴蝶</translation>
    </message>
    <message>
        <source>Flower on a Stem</source>
        <translation>茎上之花</translation>
    </message>
    <message>
        <source>Stem</source>
        <translation>花茎</translation>
    </message>
    <message>
        <source>Heart of Fire</source>
        <translation>火焰之心</translation>
    </message>
    <message>
        <source>Mandala</source>
        <translation>曼陀罗</translation>
    </message>
    <message>
        <source>Great Galaxy</source>
        <translation>大星系</translation>
    </message>
    <message>
        <source>Weeping Heart</source>
        <translation>垂柳心</translation>
    </message>
    <message>
        <source>Brocade Heart</source>
        <translation>锦冠心</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>锦冠</translation>
    </message>
    <message>
        <source>Chrysanthemum with Tips</source>
        <translation>变色尖菊花</translation>
    </message>
</context>
<context>
    <name>kamuro::ArrangeActions</name>
    <message>
        <source>&amp;Mirror across the centre</source>
        <translation>沿中心镜像(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Fl&amp;ip left and right</source>
        <translation>左右翻转(&amp;I)</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Spread &amp;evenly in time</source>
        <translation>按时间均匀分布(&amp;E)</translation>
    </message>
    <message>
        <source>Spread evenly</source>
        <translation>均匀分布</translation>
    </message>
    <message>
        <source>Snap to the &amp;beats</source>
        <translation>吸附到节拍(&amp;B)</translation>
    </message>
    <message>
        <source>Snap to the beats</source>
        <translation>吸附到节拍</translation>
    </message>
    <message>
        <source>&amp;Repeat on each beat or bar…</source>
        <translation>按节拍或小节重复(&amp;R)…</translation>
    </message>
    <message>
        <source>Change to the current &amp;preset</source>
        <translation>改为当前预设(&amp;P)</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Copies of the selected cues follow the beats of the music.</source>
        <translation>所选燃放项的副本跟随音乐的节拍。</translation>
    </message>
    <message>
        <source>Se&amp;quence…</source>
        <translation>序列(&amp;Q)…</translation>
    </message>
    <message>
        <source>Sequence as a &amp;fan…</source>
        <translation>扇形序列(&amp;F)…</translation>
    </message>
    <message>
        <source>Stretch &amp;to the playhead</source>
        <translation>拉伸到播放头(&amp;T)</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>End on the play&amp;head</source>
        <translation>结束于播放头(&amp;H)</translation>
    </message>
    <message>
        <source>End on the playhead</source>
        <translation>结束于播放头</translation>
    </message>
    <message>
        <source>One calibre larger</source>
        <translation>口径增大一级</translation>
    </message>
    <message>
        <source>One calibre smaller</source>
        <translation>口径减小一级</translation>
    </message>
</context>
<context>
    <name>kamuro::CakePanel</name>
    <message>
        <source>Drag a shot to move it, double-click to add one, and right-click one for more.</source>
        <translation>拖动可移动一发，双击可添加，右键单击可查看更多。</translation>
    </message>
    <message>
        <source>Pick a pattern to fire this effect many times on one fuse.</source>
        <translation>选择一种排列方式，即可用一根引线多次燃放此效果。</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>This layer in the cake</source>
        <translation>组合烟花中的此图层</translation>
    </message>
</context>
<context>
    <name>kamuro::CakePicture</name>
    <message>
        <source>The cake&apos;s shots</source>
        <translation>组合烟花的各发</translation>
    </message>
    <message>
        <source>up</source>
        <translation>向上</translation>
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
        <translation>移动一发</translation>
    </message>
    <message>
        <source>Add shot</source>
        <translation>添加一发</translation>
    </message>
    <message>
        <source>Fire effect %1: %2</source>
        <translation>燃放效果 %1：%2</translation>
    </message>
    <message>
        <source>Change shot</source>
        <translation>更改一发</translation>
    </message>
    <message>
        <source>Delete this shot</source>
        <translation>删除这一发</translation>
    </message>
    <message>
        <source>Delete shot</source>
        <translation>删除一发</translation>
    </message>
</context>
<context>
    <name>kamuro::CameraActions</name>
    <message>
        <source>Set a &amp;key from this view</source>
        <translation>用此视图设置关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>C&amp;ut to the selected key</source>
        <translation>切换到所选关键帧(&amp;U)</translation>
    </message>
    <message>
        <source>Let the &amp;director film</source>
        <translation>由导演拍摄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Turn the director’s work into keys</source>
        <translation>将导演的运镜转为关键帧(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Fit the frame to the show</source>
        <translation>使取景适合表演(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Reset the camera</source>
        <translation>重置相机(&amp;R)</translation>
    </message>
    <message>
        <source>Look from the &amp;audience</source>
        <translation>从观众席看(&amp;A)</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>观众</translation>
    </message>
    <message>
        <source>Look from &amp;close by</source>
        <translation>从近处看(&amp;C)</translation>
    </message>
    <message>
        <source>Look from far a&amp;way</source>
        <translation>从远处看(&amp;W)</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>远景</translation>
    </message>
    <message>
        <source>Look from the &amp;side</source>
        <translation>从侧面看(&amp;S)</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧面</translation>
    </message>
    <message>
        <source>Look from the a&amp;ir</source>
        <translation>从空中看(&amp;I)</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>Set a key</source>
        <translation>设置关键帧</translation>
    </message>
    <message>
        <source>Director to keys</source>
        <translation>转为关键帧</translation>
    </message>
    <message>
        <source>Fit the frame</source>
        <translation>调整取景</translation>
    </message>
    <message>
        <source>Change camera key</source>
        <translation>更改相机关键帧</translation>
    </message>
    <message>
        <source>Change the camera</source>
        <translation>更改相机</translation>
    </message>
    <message>
        <source>Reset the camera</source>
        <translation>重置相机</translation>
    </message>
    <message>
        <source>Set camera key</source>
        <translation>设置相机关键帧</translation>
    </message>
    <message>
        <source>Directing…</source>
        <translation>正在编排运镜…</translation>
    </message>
    <message>
        <source>Turn into keys</source>
        <translation>转为关键帧</translation>
    </message>
    <message>
        <source>Fitting the frame…</source>
        <translation>正在调整取景…</translation>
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
        <translation>视角</translation>
    </message>
    <message>
        <source>Filming</source>
        <translation>拍摄</translation>
    </message>
</context>
<context>
    <name>kamuro::CameraTool</name>
    <message>
        <source>Drag to orbit, Shift+drag to move the camera, wheel to zoom</source>
        <translation>拖动可环绕，Shift+拖动可移动相机，滚轮可缩放</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>移动相机</translation>
    </message>
</context>
<context>
    <name>kamuro::Canvas</name>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Drawing this frame</source>
        <translation>正在绘制此帧</translation>
    </message>
    <message>
        <source>This is your own view. V sets a key here, and Ctrl+0 goes back to the show’s camera</source>
        <translation>这是你自己的视角。按 V 在此设置关键帧，按 Ctrl+0 回到表演的相机</translation>
    </message>
</context>
<context>
    <name>kamuro::CanvasController</name>
    <message>
        <source>Look ar&amp;ound</source>
        <translation>环视(&amp;O)</translation>
    </message>
    <message>
        <source>Line the camera up with the ph&amp;oto</source>
        <translation>将相机与照片对齐(&amp;O)</translation>
    </message>
    <message>
        <source>Move the photo</source>
        <translation>移动照片</translation>
    </message>
</context>
<context>
    <name>kamuro::ChangesEditor</name>
    <message>
        <source>Click to add a change</source>
        <translation>单击以添加变色</translation>
    </message>
</context>
<context>
    <name>kamuro::ColorPad</name>
    <message>
        <source>Saturation and brightness</source>
        <translation>饱和度和亮度</translation>
    </message>
</context>
<context>
    <name>kamuro::CommandLine</name>
    <message>
        <source>Fire this preset once: one of FILE&apos;s, or a built-in one.</source>
        <translation>燃放此预设一次：FILE 中的预设或内置预设。</translation>
    </message>
    <message>
        <source>Vary all that is random.</source>
        <translation>改变所有随机因素。</translation>
    </message>
    <message>
        <source>The time of the first frame (default: 0).</source>
        <translation>第一帧的时间（默认：0）。</translation>
    </message>
    <message>
        <source>Leave out the sky and the ground.</source>
        <translation>不包含天空和地面。</translation>
    </message>
    <message>
        <source>The screen to fill, counted from 0 (default: the main one).</source>
        <translation>要全屏显示的屏幕，从 0 数起（默认：主屏幕）。</translation>
    </message>
    <message>
        <source>Start again at the end.</source>
        <translation>结束后重新开始。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>意外的参数“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>--%1 takes a whole number.</source>
        <translation>--%1 需要一个整数。</translation>
    </message>
    <message>
        <source>--size takes a width and a height, such as 1920x1080.</source>
        <translation>--size 需要宽度和高度，例如 1920x1080。</translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation>请尝试“%1 --help”。</translation>
    </message>
    <message>
        <source>The result could not be written.</source>
        <translation>无法写入结果。</translation>
    </message>
    <message>
        <source>The show has no cues; name one of its presets with --preset.</source>
        <translation>表演中没有燃放项；请用 --preset 指定它的一个预设。</translation>
    </message>
    <message>
        <source>Design fireworks, and shows of them.</source>
        <translation>设计烟花及烟花表演。</translation>
    </message>
    <message>
        <source>Play a show full screen.</source>
        <translation>全屏播放表演。</translation>
    </message>
    <message>
        <source>Print a show&apos;s length, presets and cues as JSON.</source>
        <translation>以 JSON 输出表演的时长、预设和燃放项。</translation>
    </message>
    <message>
        <source>Print the names of the built-in presets.</source>
        <translation>输出内置预设的名称。</translation>
    </message>
    <message>
        <source>Time the drawing of every frame, and print JSON.</source>
        <translation>测量每一帧的绘制时间，并输出 JSON。</translation>
    </message>
    <message>
        <source>Without a command, the editor opens. Each command has its own --help:</source>
        <translation>不带命令时打开编辑器。每个命令都有自己的 --help：</translation>
    </message>
    <message>
        <source>--at does not go with --from or --to.</source>
        <translation>--at 不能与 --from 或 --to 同时使用。</translation>
    </message>
    <message>
        <source>There is no built-in preset named “%1”; “kamuro presets” lists them.</source>
        <translation>没有名为“%1”的内置预设；“kamuro presets”可列出全部。</translation>
    </message>
    <message>
        <source>there is no preset named “%1”, only %2</source>
        <translation>没有名为“%1”的预设，只有 %2</translation>
    </message>
    <message>
        <source>--to must be later than --from.</source>
        <translation>--to 必须晚于 --from。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “kamuro --help” lists the commands that need none.</source>
        <translation>没有可用于打开窗口的显示器。“kamuro --help”会列出无需显示器的命令。</translation>
    </message>
    <message>
        <source>There is no screen %1; the last one is %2.</source>
        <translation>没有屏幕 %1；最后一个是 %2。</translation>
    </message>
    <message>
        <source>The file to write; its ending says what it is.</source>
        <translation>要写入的文件；格式由扩展名决定。</translation>
    </message>
    <message>
        <source>Stop before this time (default: the end of the show).</source>
        <translation>在此时间之前停止（默认：表演结束时）。</translation>
    </message>
    <message>
        <source>The size in pixels (default: 1080p, in the show&apos;s aspect ratio).</source>
        <translation>以像素计的尺寸（默认：1080p，采用表演的宽高比）。</translation>
    </message>
    <message>
        <source>Frames a second (default: 60, or 25 for a GIF).</source>
        <translation>每秒帧数（默认：60，GIF 为 25）。</translation>
    </message>
    <message>
        <source>Make a sprite sheet and its JSON; --size is then one cell.</source>
        <translation>生成精灵图及其 JSON；此时 --size 为一个单元格的尺寸。</translation>
    </message>
    <message>
        <source>Start at a preset&apos;s launch, with the ground in the picture.</source>
        <translation>从预设发射时开始，画面中包含地面。</translation>
    </message>
    <message>
        <source>Give a preset its smoke.</source>
        <translation>为预设加上烟雾。</translation>
    </message>
    <message>
        <source>Use this scene: field, city, mountains, lake, plain or black.</source>
        <translation>使用此场景：field、city、mountains、lake、plain 或 black。</translation>
    </message>
    <message>
        <source>Wait on black until Space is pressed.</source>
        <translation>黑屏等待，直到按下空格键。</translation>
    </message>
    <message>
        <source>Start so that the show, or its --marker, falls on this time of day.</source>
        <translation>择时开始，使表演或其 --marker 正好落在这一时刻。</translation>
    </message>
    <message>
        <source>The marker that --clock is for.</source>
        <translation>--clock 所针对的标记。</translation>
    </message>
    <message>
        <source>A sound or video file.</source>
        <translation>音频或视频文件。</translation>
    </message>
    <message>
        <source>An effect in words, in quotes.</source>
        <translation>用英文描述的效果，需加引号。</translation>
    </message>
    <message>
        <source>A .kshow, a .kpreset or a cue sheet; and one of those, or a .pdf.</source>
        <translation>一个 .kshow、.kpreset 或燃放表；以及其中一种或 .pdf。</translation>
    </message>
    <message>
        <source>A show, a preset file or a cue sheet (default: the demo show).</source>
        <translation>表演、预设文件或燃放表（默认：演示表演）。</translation>
    </message>
    <message>
        <source>--sheet takes columns and rows, such as 8x8.</source>
        <translation>--sheet 需要列数和行数，例如 8x8。</translation>
    </message>
    <message>
        <source>Give a description, such as &quot;Red Peony w/ Gold Pistil&quot;.</source>
        <translation>请给出描述，例如 &quot;Red Peony w/ Gold Pistil&quot;。</translation>
    </message>
    <message>
        <source>The name of the output must end in .kpreset.</source>
        <translation>输出文件名必须以 .kpreset 结尾。</translation>
    </message>
    <message>
        <source>Give a file to read, and one to write that ends in .kshow, .kpreset, .csv or .pdf.</source>
        <translation>请给出要读取的文件，以及一个以 .kshow、.kpreset、.csv 或 .pdf 结尾的输出文件。</translation>
    </message>
    <message>
        <source>Name a sound or video file.</source>
        <translation>请指定音频或视频文件。</translation>
    </message>
    <message>
        <source>no beat was found in the sound</source>
        <translation>未在声音中找到节拍</translation>
    </message>
    <message>
        <source>Say where the show goes, with -o OUT.kshow.</source>
        <translation>请用 -o OUT.kshow 指定表演的输出位置。</translation>
    </message>
    <message>
        <source>Read an effect&apos;s description, and print how as JSON.</source>
        <translation>读取效果描述，并以 JSON 输出解读结果。</translation>
    </message>
    <message>
        <source>Print the times of the beats of some music.</source>
        <translation>输出一段音乐各节拍的时间。</translation>
    </message>
    <message>
        <source>Write a first draft of a show for some music.</source>
        <translation>为一段音乐编排表演初稿。</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>已完成 %1%</translation>
    </message>
    <message>
        <source>Say where the result goes, as with -o OUT.mp4.</source>
        <translation>请指定结果的输出位置，例如 -o OUT.mp4。</translation>
    </message>
    <message>
        <source>Give one of these: --at for one frame, %04d in the name for a sequence, or --sheet.</source>
        <translation>请给出以下之一：--at 表示单帧，文件名中的 %04d 表示序列，或 --sheet。</translation>
    </message>
    <message>
        <source>There is no scene named “%1”.</source>
        <translation>没有名为“%1”的场景。</translation>
    </message>
    <message>
        <source>--clock takes a time of day, such as 00:00 or 21:30:15.</source>
        <translation>--clock 需要一个时刻，例如 00:00 或 21:30:15。</translation>
    </message>
    <message>
        <source>The show has no marker named “%1”.</source>
        <translation>表演中没有名为“%1”的标记。</translation>
    </message>
    <message>
        <source>How a cue sheet&apos;s times are written: seconds, milliseconds, minutes, frames or clock.</source>
        <translation>燃放表中时间的写法：seconds、milliseconds、minutes、frames 或 clock。</translation>
    </message>
    <message>
        <source>Frames a second of a cue sheet&apos;s timecodes.</source>
        <translation>燃放表时间码的每秒帧数。</translation>
    </message>
    <message>
        <source>the music is not as long as it was, so its beats may not fit</source>
        <translation>音乐的长度与之前不同，节拍可能不再吻合</translation>
    </message>
    <message>
        <source>--times takes seconds, milliseconds, minutes, frames or clock.</source>
        <translation>--times 需要 seconds、milliseconds、minutes、frames 或 clock。</translation>
    </message>
    <message>
        <source>The name of the output must end in one of these: %1</source>
        <translation>输出文件名必须以下列之一结尾：%1</translation>
    </message>
    <message>
        <source>Make a photograph whose shutter is open for this long, up to --at.</source>
        <translation>生成一张照片，快门开启这么长时间，到 --at 为止。</translation>
    </message>
    <message>
        <source>--shutter needs --at, which is when the shutter closes.</source>
        <translation>--shutter 需要 --at，即快门关闭的时间。</translation>
    </message>
    <message>
        <source>Soften strobes and flashes, and calm the camera.</source>
        <translation>减弱频闪和闪光，并使相机运动平缓。</translation>
    </message>
    <message>
        <source>A show over a photo keeps a fixed camera.</source>
        <translation>使用照片的表演只能用固定相机。</translation>
    </message>
    <message>
        <source>The show has no camera keys.</source>
        <translation>该表演没有相机关键帧。</translation>
    </message>
    <message>
        <source>The time of a single frame, or of the stars after their break, in seconds.</source>
        <translation>单帧的时间，或星体在开爆后的时间（秒）。</translation>
    </message>
    <message>
        <source>Print where the stars of a preset are at bloom, or at a time after the break, as CSV.</source>
        <translation>以 CSV 输出预设的星体在绽放时或开爆后某一时刻的位置。</translation>
    </message>
    <message>
        <source>Convert between shows, presets and cue sheets, or make a preset of a picture or a model.</source>
        <translation>在表演、预设和燃放表之间转换，或将图片、模型制成预设。</translation>
    </message>
    <message>
        <source>Sound or video files, which play one after another.</source>
        <translation>依次播放的声音或视频文件。</translation>
    </message>
    <message>
        <source>the beats are doubtful; check them in the editor</source>
        <translation>节拍存疑；请在编辑器中核对</translation>
    </message>
    <message>
        <source>Show the time that is left until --clock.</source>
        <translation>显示距 --clock 的剩余时间。</translation>
    </message>
    <message>
        <source>Compose a show without end. With --clock, it fills the wait.</source>
        <translation>编排一场无尽的表演。与 --clock 同用时填充等待时间。</translation>
    </message>
    <message>
        <source>How full the sky of --endless is, from 0 to 1.</source>
        <translation>--endless 的天空密集程度，从 0 到 1。</translation>
    </message>
    <message>
        <source>Show the fireworks over the desktop.</source>
        <translation>在桌面上方显示烟花。</translation>
    </message>
    <message>
        <source>What a .mov holds: prores, which is the default, or hap.</source>
        <translation>.mov 的编码：prores（默认）或 hap。</translation>
    </message>
    <message>
        <source>Leave out the glow.</source>
        <translation>去掉辉光。</translation>
    </message>
    <message>
        <source>Leave out the smoke.</source>
        <translation>去掉烟雾。</translation>
    </message>
    <message>
        <source>Loop without a seam: a steady preset, or the range.</source>
        <translation>无缝循环：稳定燃烧的预设或指定范围。</translation>
    </message>
    <message>
        <source>Write a show as video, GIF, PNG, a sprite sheet, OpenEXR, USD or WAV.</source>
        <translation>将表演写为视频、GIF、PNG、精灵图、OpenEXR、USD 或 WAV。</translation>
    </message>
    <message>
        <source>--codec takes prores or hap, and is for .mov.</source>
        <translation>--codec 只接受 prores 或 hap，且仅用于 .mov。</translation>
    </message>
    <message>
        <source>--at and --sheet are for pictures.</source>
        <translation>--at 和 --sheet 仅用于图片。</translation>
    </message>
    <message>
        <source>--countdown needs --clock, and --intensity needs --endless.</source>
        <translation>--countdown 需要 --clock，--intensity 需要 --endless。</translation>
    </message>
    <message>
        <source>A sprite sheet is a .png.</source>
        <translation>精灵图只能是 .png。</translation>
    </message>
    <message>
        <source>Go ahead without a song or a photo that cannot be read.</source>
        <translation>即使有无法读取的歌曲或照片也继续。</translation>
    </message>
    <message>
        <source>it would lose the keys that were not understood; choose another name</source>
        <translation>未能识别的键会丢失；请另选一个名称</translation>
    </message>
    <message>
        <source>Nothing was written. To go ahead all the same, add --allow-missing.</source>
        <translation>未写入任何内容。若仍要继续，请加上 --allow-missing。</translation>
    </message>
    <message>
        <source>Draw everything (exact), or as fast as the canvas does (live).</source>
        <translation>绘制全部内容 (exact)，或与画布一样快地绘制 (live)。</translation>
    </message>
    <message>
        <source>--quality takes exact or live.</source>
        <translation>--quality 只接受 exact 或 live。</translation>
    </message>
    <message>
        <source>the beats are doubtful from %1 to %2</source>
        <translation>%1 到 %2 的节拍不确定</translation>
    </message>
    <message>
        <source>Film it with this camera: fixed, keys, director or the name of a view.</source>
        <translation>用此镜头拍摄：fixed、keys、director 或视点名称。</translation>
    </message>
    <message>
        <source>Fire these sets, with the cues that are in none.</source>
        <translation>燃放这些组合，以及不属于任何组合的燃放项。</translation>
    </message>
    <message>
        <source>Make the MP4 just under this size.</source>
        <translation>让 MP4 略小于此大小。</translation>
    </message>
    <message>
        <source>Write the PDF as a proposal for a client.</source>
        <translation>将 PDF 写成给客户的方案书。</translation>
    </message>
    <message>
        <source>A proposal is a .pdf.</source>
        <translation>方案书必须是 .pdf。</translation>
    </message>
    <message>
        <source>--camera takes fixed, keys, director or the name of one of the show’s views.</source>
        <translation>--camera 接受 fixed、keys、director 或表演中某个视点的名称。</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>“%1”既不是命令，也不是文件。</translation>
    </message>
</context>
<context>
    <name>kamuro::CommandSearch</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>A command, a setting or a preset</source>
        <translation>命令、设置或预设</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Nothing has these words</source>
        <translation>没有包含这些词的项目</translation>
    </message>
</context>
<context>
    <name>kamuro::ComposeAction</name>
    <message>
        <source>&amp;Compose…</source>
        <translation>自动编排(&amp;C)…</translation>
    </message>
    <message>
        <source>Writes a first draft on the beats of the music. Each draft is different.</source>
        <translation>按音乐的节拍编排初稿。每次的草稿都不同。</translation>
    </message>
    <message>
        <source>Compose</source>
        <translation>自动编排</translation>
    </message>
    <message>
        <source>Write a first draft for the music (%1)</source>
        <translation>为音乐编排初稿 (%1)</translation>
    </message>
    <message>
        <source>Writes a draft on the beats of the music, in place of any earlier draft.</source>
        <translation>按音乐的节拍编排草稿，替换之前的草稿。</translation>
    </message>
    <message>
        <source>Another take of this section</source>
        <translation>重新编排此段落</translation>
    </message>
    <message>
        <source>Composing…</source>
        <translation>正在编排…</translation>
    </message>
</context>
<context>
    <name>kamuro::CueClipboard</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>kamuro::CueListView</name>
    <message>
        <source>Cue list</source>
        <translation>燃放项列表</translation>
    </message>
</context>
<context>
    <name>kamuro::CuePanel</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>发射点</translation>
    </message>
    <message>
        <source>Change position</source>
        <translation>更改发射点</translation>
    </message>
    <message numerus="yes">
        <source>%n selected cue(s)</source>
        <translation>
            <numerusform>已选 %n 个燃放项</numerusform>
        </translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Reset the colours</source>
        <translation>重置颜色</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) of “%1”</source>
        <translation>
            <numerusform>“%1”的 %n 个块</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the preset of these cues</source>
        <translation>编辑这些燃放项的预设</translation>
    </message>
    <message>
        <source>Edit it in Design</source>
        <translation>在“设计”中编辑</translation>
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
        <translation>时间</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>发射点</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Ignition</source>
        <translation>点火</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Original text</source>
        <translation>原始文本</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Edit cue</source>
        <translation>编辑燃放项</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s)</source>
        <translation>
            <numerusform>%n 个燃放项</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::CueTool</name>
    <message>
        <source>Click the sky to place “%1” at the playhead</source>
        <translation>单击天空，将“%1”放在播放头处</translation>
    </message>
    <message>
        <source>Aim cue</source>
        <translation>瞄准燃放项</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Move position</source>
        <translation>移动发射点</translation>
    </message>
    <message>
        <source>This cue is part of a pattern. Double-click its block to edit it.</source>
        <translation>此燃放项属于一个编排。双击它的块即可编辑。</translation>
    </message>
</context>
<context>
    <name>kamuro::CurvePlot</name>
    <message>
        <source>Click to add a point, drag to move it, and right-click to remove it.</source>
        <translation>单击添加点，拖动移动点，右击删除点。</translation>
    </message>
</context>
<context>
    <name>kamuro::CurvesEditor</name>
    <message>
        <source>Ready shapes</source>
        <translation>现成曲线</translation>
    </message>
</context>
<context>
    <name>kamuro::DescriptionLine</name>
    <message>
        <source>Describe an effect</source>
        <translation>描述效果</translation>
    </message>
    <message>
        <source>Describe an effect…</source>
        <translation>用英文描述效果…</translation>
    </message>
    <message>
        <source>In English, as on a label: 4&quot; Red To Blue Peony w/ Gold Pistil</source>
        <translation>用英文，如产品标签上那样：4&quot; Red To Blue Peony w/ Gold Pistil</translation>
    </message>
    <message>
        <source>Not understood: %1.</source>
        <translation>无法理解：%1。</translation>
    </message>
</context>
<context>
    <name>kamuro::Docks</name>
    <message>
        <source>Drag to move this panel</source>
        <translation>拖动以移动此面板</translation>
    </message>
</context>
<context>
    <name>kamuro::DrawingPage</name>
    <message>
        <source>Mirror from left to right</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>Colour of the stroke</source>
        <translation>笔画的颜色</translation>
    </message>
    <message>
        <source>Draw freehand</source>
        <translation>自由绘制</translation>
    </message>
    <message>
        <source>Set and move points</source>
        <translation>放置和移动点</translation>
    </message>
    <message>
        <source>Erase strokes</source>
        <translation>擦除笔画</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Play it, and move or size it by its handles</source>
        <translation>播放，并用控制柄移动或缩放</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
</context>
<context>
    <name>kamuro::DrawingTool</name>
    <message>
        <source>Draw on the sky. End a stroke where it began to close it.</source>
        <translation>在天空上绘画。在起点处收笔即可闭合笔画。</translation>
    </message>
    <message>
        <source>Click to set points, double-click to end. Drag one to move it, right-click to remove it.</source>
        <translation>单击放置点，双击结束。拖动可移动点，右键单击可移除。</translation>
    </message>
    <message>
        <source>Touch a stroke to erase it.</source>
        <translation>触碰笔画即可擦除。</translation>
    </message>
</context>
<context>
    <name>kamuro::EditActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste at the playhead</source>
        <translation>粘贴到播放头处(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>Select &amp;all cues</source>
        <translation>全选燃放项(&amp;A)</translation>
    </message>
    <message>
        <source>Add a cue at the playhead</source>
        <translation>在播放头处添加燃放项</translation>
    </message>
    <message>
        <source>New &amp;seed</source>
        <translation>新随机种子(&amp;S)</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>新随机种子</translation>
    </message>
    <message>
        <source>Count down from 10 to the playhead</source>
        <translation>从 10 倒数至播放头</translation>
    </message>
    <message>
        <source>Delete camera key</source>
        <translation>删除相机关键帧</translation>
    </message>
    <message>
        <source>Count down with one figure that morphs</source>
        <translation>用一个变形图形倒计时</translation>
    </message>
    <message>
        <source>Delete title</source>
        <translation>删除标题</translation>
    </message>
</context>
<context>
    <name>kamuro::Exports</name>
    <message>
        <source>&amp;Export video or pictures…</source>
        <translation>导出视频或图像(&amp;E)…</translation>
    </message>
    <message>
        <source>Co&amp;llect with music and photo…</source>
        <translation>连同音乐和照片打包(&amp;L)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Stop exporting “%1”?</source>
        <translation>要停止导出“%1”吗？</translation>
    </message>
    <message>
        <source>No file will be written.</source>
        <translation>不会写入任何文件。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>You can go on editing while it runs; it exports the show as it is now.</source>
        <translation>导出期间可以继续编辑；导出的是表演当前的状态。</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2, %n frame(s)</source>
        <translation>
            <numerusform>%1，%2，%n 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>Name a new folder for the show and its media</source>
        <translation>为存放表演及其媒体的新文件夹命名</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>正在导出“%1”…</translation>
    </message>
    <message>
        <source>Exporting “%1”, %2 left</source>
        <translation>正在导出“%1”，剩余 %2</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>Replace the %n frame(s) of an earlier sequence?</source>
        <translation>
            <numerusform>要替换先前序列的 %n 帧吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>All of them go, from “%1” to “%2”.</source>
        <translation>从“%1”到“%2”将全部删除。</translation>
    </message>
    <message>
        <source>&amp;Replace all</source>
        <translation>全部替换(&amp;R)</translation>
    </message>
    <message>
        <source>Copy these files with the show?</source>
        <translation>要将这些文件与表演一起复制吗？</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;hotograph…</source>
        <translation>照片(&amp;H)…</translation>
    </message>
    <message>
        <source>The music is still loading.</source>
        <translation>音乐仍在载入。</translation>
    </message>
    <message>
        <source>No preset is selected. Ctrl+click or Shift+click selects several in the Presets dock.</source>
        <translation>未选择预设。在预设面板中按住 Ctrl 或 Shift 单击可多选。</translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s), each under its own name</source>
        <translation>
            <numerusform>%n 个预设，各用自己的名称</numerusform>
        </translation>
    </message>
    <message>
        <source>Export without a part of the show?</source>
        <translation>在缺少部分内容的情况下导出？</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Export show…</source>
        <translation>导出表演…</translation>
    </message>
    <message>
        <source>Photograph…</source>
        <translation>拍照…</translation>
    </message>
    <message>
        <source>Export a proposal for a client…</source>
        <translation>导出给客户的方案书…</translation>
    </message>
    <message>
        <source>One file for each of these: %1</source>
        <translation>每项一个文件：%1</translation>
    </message>
    <message>
        <source>The show’s own</source>
        <translation>表演自带</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>As they are now</source>
        <translation>保持现状</translation>
    </message>
    <message>
        <source>A file for each alternative</source>
        <translation>每个备选方案一个文件</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Export a proposal</source>
        <translation>导出方案书</translation>
    </message>
    <message>
        <source>%1 proposal</source>
        <translation>%1 方案书</translation>
    </message>
</context>
<context>
    <name>kamuro::FieldEditor</name>
    <message>
        <source>mixed</source>
        <translation>混合</translation>
    </message>
</context>
<context>
    <name>kamuro::FieldForm</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
</context>
<context>
    <name>kamuro::FilePage</name>
    <message>
        <source>The file could not be used.</source>
        <translation>无法使用该文件。</translation>
    </message>
    <message>
        <source>Add a figure from a file</source>
        <translation>从文件添加图形</translation>
    </message>
    <message>
        <source>Change shape</source>
        <translation>更改形状</translation>
    </message>
</context>
<context>
    <name>kamuro::FirstSteps</name>
    <message>
        <source>What would you like to do?</source>
        <translation>您想做什么？</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Design a shell</source>
        <translation>设计一枚礼花弹</translation>
    </message>
    <message>
        <source>Pick a shape on the right, and click the dot for its colour. Then press “Add to the show”.</source>
        <translation>在右侧选择形状，单击圆点选择颜色，然后按“加入表演”。</translation>
    </message>
    <message>
        <source>Make a show to a song</source>
        <translation>为歌曲制作表演</translation>
    </message>
    <message>
        <source>Put a name in the sky</source>
        <translation>把名字写上夜空</translation>
    </message>
    <message>
        <source>Type the name. Then press “Add to the show”.</source>
        <translation>输入名字，然后按“加入表演”。</translation>
    </message>
    <message>
        <source>Open an example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>New preset</source>
        <translation>新建预设</translation>
    </message>
    <message>
        <source>Once the song is on the timeline, press “Compose” for a first draft.</source>
        <translation>歌曲出现在时间线后，按“自动编排”生成初稿。</translation>
    </message>
    <message>
        <source>Space pauses. Double-click a cue on the timeline to see how its firework is made.</source>
        <translation>空格键暂停。双击时间线上的燃放项，可查看其烟花的构成。</translation>
    </message>
</context>
<context>
    <name>kamuro::FormulaPage</name>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Type θ as t or theta, and π as pi. Any other letter becomes a slider.</source>
        <translation>θ 可输入为 t 或 theta，π 可输入为 pi。其他字母都会变成滑块。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Use an example</source>
        <translation>使用示例</translation>
    </message>
    <message>
        <source>Change formula</source>
        <translation>更改公式</translation>
    </message>
    <message>
        <source>The range: %1</source>
        <translation>范围：%1</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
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
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>kamuro::ImportReview</name>
    <message>
        <source>Review the cue sheet</source>
        <translation>检查燃放表</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>&amp;Open the show</source>
        <translation>打开表演(&amp;O)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Describe the selected effect, and press Return</source>
        <translation>用英文描述所选效果，然后按回车键</translation>
    </message>
    <message>
        <source>Pick a preset</source>
        <translation>选择预设</translation>
    </message>
    <message>
        <source>Or pick a preset</source>
        <translation>或选择预设</translation>
    </message>
    <message>
        <source>Not ready: %1.</source>
        <translation>尚未就绪：%1。</translation>
    </message>
    <message>
        <source>(no description)</source>
        <translation>（无描述）</translation>
    </message>
    <message>
        <source>Cues: %1. Positions: %2. Length: %3. Effects: %4. Still to describe: %5.</source>
        <translation>燃放项：%1。发射点：%2。时长：%3。效果：%4。待描述：%5。</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>每秒 %1 帧</translation>
    </message>
    <message>
        <source>As the sheet suggests</source>
        <translation>根据表格判断</translation>
    </message>
    <message>
        <source>Seconds, or minutes:seconds</source>
        <translation>秒，或 分:秒</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Frames, or minutes:seconds:frames</source>
        <translation>帧，或 分:秒:帧</translation>
    </message>
    <message>
        <source>Times of day</source>
        <translation>钟点时间</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Read the times as</source>
        <translation>时间读作</translation>
    </message>
    <message>
        <source>Reading the cue sheet…</source>
        <translation>正在读取燃放表…</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
</context>
<context>
    <name>kamuro::JobBanner</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>kamuro::KeyList</name>
    <message>
        <source>In the timeline</source>
        <translation>在时间线中</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>放映时</translation>
    </message>
    <message>
        <source>Move the selected cues, or the playhead; with Shift further, with Ctrl less</source>
        <translation>移动所选燃放项或播放头；按住 Shift 步幅更大，按住 Ctrl 更小</translation>
    </message>
    <message>
        <source>Move the selected cues to another position</source>
        <translation>将所选燃放项移到另一个发射点</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Move a pointer; with Shift, drag</source>
        <translation>移动指针；按住 Shift 为拖动</translation>
    </message>
    <message>
        <source>Click; with Shift, double-click</source>
        <translation>单击；按住 Shift 为双击</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Skip, or go to the start</source>
        <translation>跳转，或回到开头</translation>
    </message>
    <message>
        <source>Mute; fade to black</source>
        <translation>静音；淡出至黑屏</translation>
    </message>
    <message>
        <source>Fire a favourite preset</source>
        <translation>燃放收藏的预设</translation>
    </message>
    <message>
        <source>End the show</source>
        <translation>结束表演</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>In the sky and the cake</source>
        <translation>在天空和组合烟花图中</translation>
    </message>
</context>
<context>
    <name>kamuro::KeysEditor</name>
    <message>
        <source>“%1” is not a time and a value, such as 0.4: 120.</source>
        <translation>“%1”不是 0.4: 120 这样的时间和值。</translation>
    </message>
    <message>
        <source>Type a time and a value for each key, such as 0: 100; 0.4: 120</source>
        <translation>为每个关键帧输入时间和值，例如 0: 100; 0.4: 120</translation>
    </message>
</context>
<context>
    <name>kamuro::LayerActions</name>
    <message>
        <source>Add layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Add a child layer, which starts where each star ends</source>
        <translation>添加子图层，它从每颗亮珠结束之处开始</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>创建图层副本</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>隐藏图层</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>显示图层</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>单独显示</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Add a mirrored copy</source>
        <translation>添加镜像副本</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>移动图层</translation>
    </message>
</context>
<context>
    <name>kamuro::LayerBar</name>
    <message>
        <source>Then turn into…</source>
        <translation>然后变成…</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>添加动画</translation>
    </message>
    <message>
        <source>Add a further figure, to which the stars of this layer travel</source>
        <translation>再添加一个图形，此图层的亮珠会移动过去</translation>
    </message>
    <message>
        <source>Not possible here: %1</source>
        <translation>此处不可用：%1</translation>
    </message>
    <message>
        <source>Animate…</source>
        <translation>动画…</translation>
    </message>
    <message>
        <source>Add a curve: %1</source>
        <translation>添加曲线：%1</translation>
    </message>
    <message>
        <source>Write on</source>
        <translation>书写方式</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
</context>
<context>
    <name>kamuro::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>重命名图层</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗亮珠</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n each</source>
        <translation>
            <numerusform>各 %n 颗</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to end the solo</source>
        <translation>单击结束单独显示</translation>
    </message>
    <message>
        <source>Click to hide or show, Ctrl+click to solo</source>
        <translation>单击隐藏或显示，Ctrl+单击单独显示</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>更改颜色</translation>
    </message>
</context>
<context>
    <name>kamuro::LayerTimeline</name>
    <message>
        <source>Times of the layers</source>
        <translation>各图层的时间</translation>
    </message>
    <message>
        <source>Change time</source>
        <translation>更改时间</translation>
    </message>
    <message>
        <source>Move key</source>
        <translation>移动关键帧</translation>
    </message>
    <message>
        <source>Delete key</source>
        <translation>删除关键帧</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>Drag a key sideways or up and down. A double click removes it, or adds one.</source>
        <translation>左右或上下拖动关键帧。双击可删除或添加。</translation>
    </message>
</context>
<context>
    <name>kamuro::Library</name>
    <message>
        <source>The library no longer has that preset.</source>
        <translation>库中已没有该预设。</translation>
    </message>
    <message>
        <source>The library already has a preset named “%1”.</source>
        <translation>库中已有名为“%1”的预设。</translation>
    </message>
    <message>
        <source>another Kamuro is writing to the library; try again</source>
        <translation>另一个 Kamuro 正在写入库；请重试</translation>
    </message>
    <message>
        <source>nothing can be written to this folder</source>
        <translation>无法写入此文件夹</translation>
    </message>
    <message>
        <source>Something else has just changed “%1” in the library. Look at it, and try again.</source>
        <translation>库中的“%1”刚被其他程序更改。请查看后重试。</translation>
    </message>
    <message>
        <source>this file holds more than Kamuro understands, which a change would lose. Use another name, or edit the file</source>
        <translation>此文件含有 Kamuro 无法识别的内容，更改会使其丢失。请换一个名称，或编辑该文件</translation>
    </message>
</context>
<context>
    <name>kamuro::LiveDeck</name>
    <message>
        <source>Anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>Far left</source>
        <translation>最左</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Far right</source>
        <translation>最右</translation>
    </message>
    <message>
        <source>Click a key to fire it, and right-click to change it. Drag it onto another to swap them.</source>
        <translation>单击按键燃放，右键单击更改。拖到另一个按键上可交换。</translation>
    </message>
    <message>
        <source>Click a key to change what it fires, and where. Drag it onto another to swap them.</source>
        <translation>单击按键可更改燃放内容和位置。拖到另一个按键上可交换。</translation>
    </message>
    <message>
        <source>Swap with</source>
        <translation>交换</translation>
    </message>
</context>
<context>
    <name>kamuro::LookTool</name>
    <message>
        <source>Drag orbits, Shift+drag moves, Ctrl+drag turns. The wheel flies, Ctrl+wheel zooms</source>
        <translation>拖动环绕，加 Shift 平移，加 Ctrl 转向。滚轮前后飞行，加 Ctrl 变焦</translation>
    </message>
</context>
<context>
    <name>kamuro::LoopRuler</name>
    <message>
        <source>Time in the preset</source>
        <translation>预设中的时间</translation>
    </message>
</context>
<context>
    <name>kamuro::MainWindow</name>
    <message>
        <source>Part of your library could not be read.</source>
        <translation>库中的部分内容无法读取。</translation>
    </message>
    <message>
        <source>%1[*] – Kamuro</source>
        <translation>%1[*] – Kamuro</translation>
    </message>
    <message>
        <source>Views and camera</source>
        <translation>视角和相机</translation>
    </message>
</context>
<context>
    <name>kamuro::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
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
        <translation>绘制前景</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>涂抹</translation>
    </message>
    <message>
        <source>Width of the brush</source>
        <translation>画笔宽度</translation>
    </message>
    <message>
        <source>Guess the skyline</source>
        <translation>估计天际线</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Keep what you have painted?</source>
        <translation>要保留已绘制的内容吗？</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Pick the sky</source>
        <translation>选取天空</translation>
    </message>
    <message>
        <source>Click the sky, and each further part of it. What is tinted stands in front of the fireworks.</source>
        <translation>单击天空及其余各部分。着色的区域位于烟花前方。</translation>
    </message>
</context>
<context>
    <name>kamuro::ModelPage</name>
    <message>
        <source>Choose a model…</source>
        <translation>选择模型…</translation>
    </message>
    <message>
        <source>Where the stars stand</source>
        <translation>星体的位置</translation>
    </message>
    <message>
        <source>Stars over its surface</source>
        <translation>星体覆盖表面</translation>
    </message>
    <message>
        <source>Change filling</source>
        <translation>更改填充</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>正在读取模型…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Stand upright</source>
        <translation>立起来</translation>
    </message>
    <message>
        <source>Stars on its lines</source>
        <translation>星点位于线条上</translation>
    </message>
    <message>
        <source>Tips the model by a quarter turn, for a file in which another axis is up</source>
        <translation>将模型翻转四分之一圈，用于向上轴不同的文件</translation>
    </message>
    <message>
        <source>OBJ, STL, PLY, 3MF or glTF</source>
        <translation>OBJ、STL、PLY、3MF 或 glTF</translation>
    </message>
</context>
<context>
    <name>kamuro::MusicActions</name>
    <message>
        <source>Add &amp;music…</source>
        <translation>添加音乐(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Locate the file…</source>
        <translation>查找文件(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Half the tempo</source>
        <translation>速度减半(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Double the tempo</source>
        <translation>速度加倍(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Shift by half a beat</source>
        <translation>偏移半拍(&amp;S)</translation>
    </message>
    <message>
        <source>Beats 10 ms &amp;earlier</source>
        <translation>节拍提前 10 ms(&amp;E)</translation>
    </message>
    <message>
        <source>Beats 10 ms l&amp;ater</source>
        <translation>节拍推后 10 ms(&amp;A)</translation>
    </message>
    <message>
        <source>Start a &amp;bar at the playhead</source>
        <translation>从播放头处开始小节(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Tap the tempo</source>
        <translation>敲击定速(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Find the beats again</source>
        <translation>重新检测节拍(&amp;F)</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>减半</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Off-beat</source>
        <translation>反拍</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>提前</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>推后</translation>
    </message>
    <message>
        <source>Bar here</source>
        <translation>小节起点</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>敲击</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>The music could not be loaded.</source>
        <translation>无法加载音乐。</translation>
    </message>
    <message>
        <source>No beat was found in this music. Play it and tap the tempo with T.</source>
        <translation>未在这段音乐中找到节拍。请播放它，并用 T 键敲出速度。</translation>
    </message>
    <message>
        <source>Tap T on each beat, starting with the first of a bar.</source>
        <translation>从小节的第一拍开始，每一拍敲一下 T 键。</translation>
    </message>
    <message>
        <source>Keep tapping: %1 of %2</source>
        <translation>请继续敲击：%1 / %2</translation>
    </message>
    <message>
        <source>Tap the tempo</source>
        <translation>敲击定速</translation>
    </message>
    <message>
        <source>%1 beats a minute</source>
        <translation>每分钟 %1 拍</translation>
    </message>
    <message>
        <source>The music is not as long as it was. Find its beats again?</source>
        <translation>音乐的长度与之前不同。要重新检测节拍吗？</translation>
    </message>
    <message>
        <source>&amp;Find the beats</source>
        <translation>检测节拍(&amp;F)</translation>
    </message>
    <message>
        <source>Keep the old ones</source>
        <translation>保留原来的节拍</translation>
    </message>
    <message>
        <source>Re&amp;place the song…</source>
        <translation>替换歌曲(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Remove the song</source>
        <translation>移除歌曲(&amp;R)</translation>
    </message>
    <message>
        <source>The beats are ri&amp;ght</source>
        <translation>节拍无误(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Import marks from another program…</source>
        <translation>从其他程序导入标记(&amp;I)…</translation>
    </message>
    <message>
        <source>Locate “%1”</source>
        <translation>查找“%1”</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Remove the song</source>
        <translation>移除歌曲</translation>
    </message>
    <message>
        <source>The beats of this song are doubtful. Play it, and tap them with T if they are off.</source>
        <translation>这首歌的节拍存疑。请播放，若不准就按 T 打拍。</translation>
    </message>
    <message>
        <source>Import marks</source>
        <translation>导入标记</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>Bring in %n mark(s)?</source>
        <translation>
            <numerusform>导入 %n 个标记？</numerusform>
        </translation>
    </message>
    <message>
        <source>Their times count from the start of the file of “%1”.</source>
        <translation>其时间从“%1”的文件开头算起。</translation>
    </message>
    <message>
        <source>As &amp;markers</source>
        <translation>作为标记(&amp;M)</translation>
    </message>
    <message>
        <source>As its &amp;beats</source>
        <translation>作为它的节拍(&amp;B)</translation>
    </message>
    <message>
        <source>Import beats</source>
        <translation>导入节拍</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) would be outside the show.</source>
        <translation>
            <numerusform>有 %n 个标记会落在表演之外。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import markers</source>
        <translation>导入标记</translation>
    </message>
    <message>
        <source>Check the marks that were brought in.</source>
        <translation>请核对导入的标记。</translation>
    </message>
    <message>
        <source>“%1” has changed, so it is loaded again.</source>
        <translation>“%1”已更改，正在重新载入。</translation>
    </message>
    <message>
        <source>Sound and video</source>
        <translation>音频和视频</translation>
    </message>
    <message>
        <source>“%1” seems to have been replaced, and the old beats may not fit it. Single cues stay where they are, and blocks follow the new beats.</source>
        <translation>“%1”似乎已被替换，原来的节拍可能不再合适。单个燃放项保持原位，块会跟随新的节拍。</translation>
    </message>
    <message>
        <source>The times count frames. How many a second does the video have?</source>
        <translation>这些时间以帧计数。视频每秒有多少帧？</translation>
    </message>
    <message>
        <source>Labels and markers</source>
        <translation>标签和标记</translation>
    </message>
    <message>
        <source>Add or remove a hit at the playhead</source>
        <translation>在播放头处添加或删除重音</translation>
    </message>
    <message>
        <source>Change hits</source>
        <translation>更改重音</translation>
    </message>
</context>
<context>
    <name>kamuro::MusicPanel</name>
    <message>
        <source>No music</source>
        <translation>无音乐</translation>
    </message>
    <message>
        <source>No beats</source>
        <translation>无节拍</translation>
    </message>
    <message>
        <source>%1 beats a minute</source>
        <translation>每分钟 %1 拍</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>歌曲</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，从 %2 起</translation>
    </message>
    <message>
        <source>The beats that are marked in gold are doubtful. If they are off, press T, and then again on each beat.</source>
        <translation>标为金色的节拍不确定。如果不准，请按 T，然后在每一拍再按一次。</translation>
    </message>
</context>
<context>
    <name>kamuro::NumberEditor</name>
    <message>
        <source>Back to automatic</source>
        <translation>恢复为自动</translation>
    </message>
    <message>
        <source>Automatic: this follows the calibre until you change it.</source>
        <translation>自动：在您更改之前，此值随口径变化。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>%1: the nearest limit was taken.</source>
        <translation>%1：已取最接近的限值。</translation>
    </message>
</context>
<context>
    <name>kamuro::Overview</name>
    <message>
        <source>Overview of the show</source>
        <translation>表演概览</translation>
    </message>
    <message>
        <source>The whole show. Drag the frame to scroll</source>
        <translation>整场表演。拖动方框可滚动</translation>
    </message>
</context>
<context>
    <name>kamuro::PaletteEditor</name>
    <message>
        <source>Add a colour</source>
        <translation>添加颜色</translation>
    </message>
    <message>
        <source>Change or remove this colour</source>
        <translation>更改或移除此颜色</translation>
    </message>
</context>
<context>
    <name>kamuro::PathEditor</name>
    <message>
        <source>Use none</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>选择图像</translation>
    </message>
</context>
<context>
    <name>kamuro::PatternActions</name>
    <message>
        <source>Make a patter&amp;n…</source>
        <translation>做成编排(&amp;N)…</translation>
    </message>
    <message>
        <source>E&amp;dit the pattern</source>
        <translation>编辑编排(&amp;D)</translation>
    </message>
    <message>
        <source>Break into c&amp;ues</source>
        <translation>拆为燃放项(&amp;U)</translation>
    </message>
    <message>
        <source>Make a ca&amp;ke</source>
        <translation>做成组合烟花(&amp;K)</translation>
    </message>
    <message>
        <source>Break into cues</source>
        <translation>拆为燃放项</translation>
    </message>
    <message>
        <source>Make a cake</source>
        <translation>做成组合烟花</translation>
    </message>
    <message>
        <source>Make a pattern</source>
        <translation>做成编排</translation>
    </message>
    <message>
        <source>A pattern has no firing addresses, so these were dropped. Undo brings them back.</source>
        <translation>编排不含点火地址，因此已将其去掉。撤销可恢复。</translation>
    </message>
    <message>
        <source>Ctrl+D repeats the block, and a double click edits its pattern.</source>
        <translation>Ctrl+D 重复此块，双击可编辑其编排。</translation>
    </message>
</context>
<context>
    <name>kamuro::PatternBrowser</name>
    <message>
        <source>Kamuro patterns (*.kpattern)</source>
        <translation>Kamuro 编排 (*.kpattern)</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>我的库</translation>
    </message>
    <message>
        <source>This show</source>
        <translation>本表演</translation>
    </message>
    <message>
        <source>&amp;Place at the playhead</source>
        <translation>放到播放头处(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save to library</source>
        <translation>保存到库(&amp;S)</translation>
    </message>
    <message>
        <source>Imp&amp;ort patterns…</source>
        <translation>导入编排(&amp;O)…</translation>
    </message>
    <message>
        <source>Import patterns</source>
        <translation>导入编排</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Part of your library could not be read.</source>
        <translation>库中的部分内容无法读取。</translation>
    </message>
    <message>
        <source>Your library has no patterns.

Save one of this show’s, or import a .kpattern file.</source>
        <translation>你的库中没有编排。

请保存本表演中的一个，或导入 .kpattern 文件。</translation>
    </message>
    <message>
        <source>Select some cues and press Shift+G to make them a pattern, or place a built-in one.</source>
        <translation>选中一些燃放项并按 Shift+G 做成编排，或放置一个内置编排。</translation>
    </message>
    <message>
        <source>Rename pattern</source>
        <translation>重命名编排</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n pattern(s) from this show?</source>
        <translation>
            <numerusform>从本表演中删除 %n 个编排？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete pattern</source>
        <translation>删除编排</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n pattern(s) from your library?</source>
        <translation>
            <numerusform>从你的库中删除 %n 个编排？</numerusform>
        </translation>
    </message>
    <message>
        <source>You can restore from the trash. Shows keep their own copies.</source>
        <translation>可以从回收站恢复。各表演会保留自己的副本。</translation>
    </message>
    <message>
        <source>The pattern was not deleted.</source>
        <translation>编排未被删除。</translation>
    </message>
    <message>
        <source>The pattern was not saved.</source>
        <translation>编排未被保存。</translation>
    </message>
    <message numerus="yes">
        <source>%n pattern(s) added to your library.</source>
        <translation>
            <numerusform>已将 %n 个编排加入你的库。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the patterns…</source>
        <translation>正在读取编排…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>the file holds no patterns</source>
        <translation>文件中没有编排</translation>
    </message>
    <message>
        <source>Parts of the file were not understood.</source>
        <translation>文件的部分内容无法识别。</translation>
    </message>
    <message>
        <source>Export patterns</source>
        <translation>导出编排</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>编排</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
</context>
<context>
    <name>kamuro::PatternGrid</name>
    <message>
        <source>Drag it to the timeline, or double-click to place it at the playhead</source>
        <translation>拖到时间线上，或双击放到播放头处</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>编排</translation>
    </message>
</context>
<context>
    <name>kamuro::PhotoTool</name>
    <message>
        <source>Drag to move the photo, wheel to zoom it</source>
        <translation>拖动以移动照片，滚轮以缩放</translation>
    </message>
    <message>
        <source>Move the photo</source>
        <translation>移动照片</translation>
    </message>
</context>
<context>
    <name>kamuro::PhysicsPanel</name>
    <message>
        <source>Flight of the stars</source>
        <translation>亮珠的飞行</translation>
    </message>
    <message>
        <source>How they leave</source>
        <translation>射出方式</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>升空</translation>
    </message>
    <message>
        <source>Turning wheel</source>
        <translation>转轮</translation>
    </message>
</context>
<context>
    <name>kamuro::PicturePage</name>
    <message>
        <source>Keep its colours</source>
        <translation>保留原色</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>选择图像…</translation>
    </message>
    <message>
        <source>Change filling</source>
        <translation>更改填充</translation>
    </message>
    <message>
        <source>Change colours</source>
        <translation>更改颜色</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>As the border</source>
        <translation>与边缘相同</translation>
    </message>
    <message>
        <source>Drop the colour that you click</source>
        <translation>去除所单击的颜色</translation>
    </message>
    <message>
        <source>Erase strokes</source>
        <translation>擦除笔画</translation>
    </message>
    <message>
        <source>Tracing the picture…</source>
        <translation>正在描摹图片…</translation>
    </message>
    <message>
        <source>Change background</source>
        <translation>更改背景</translation>
    </message>
    <message>
        <source>Choose the picture again to change its background.</source>
        <translation>要更改背景，请重新选择图片。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>A part of the picture is missing.</source>
        <translation>图片缺少一部分。</translation>
    </message>
    <message>
        <source>SVG, PNG or JPEG</source>
        <translation>SVG、PNG 或 JPEG</translation>
    </message>
</context>
<context>
    <name>kamuro::PictureTool</name>
    <message>
        <source>Click a stroke to erase it.</source>
        <translation>单击笔画将其擦除。</translation>
    </message>
    <message>
        <source>Click a colour to drop it.</source>
        <translation>单击一种颜色将其去除。</translation>
    </message>
</context>
<context>
    <name>kamuro::PlanView</name>
    <message>
        <source>Plan</source>
        <translation>平面图</translation>
    </message>
    <message>
        <source>Move positions</source>
        <translation>移动发射点</translation>
    </message>
    <message>
        <source>Move structure</source>
        <translation>移动构筑物</translation>
    </message>
    <message>
        <source>%1: %2 across, %3 forward, %4 up</source>
        <translation>%1：左右 %2，前后 %3，高 %4</translation>
    </message>
    <message>
        <source>Move view</source>
        <translation>移动视点</translation>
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
        <translation>转到开头(&amp;S)</translation>
    </message>
    <message>
        <source>Pre&amp;vious cue or marker</source>
        <translation>上一个燃放项或标记(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next cue or marker</source>
        <translation>下一个燃放项或标记(&amp;N)</translation>
    </message>
    <message>
        <source>Play &amp;backward, faster</source>
        <translation>倒放，加速(&amp;B)</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>停止(&amp;O)</translation>
    </message>
    <message>
        <source>Play &amp;forward, faster</source>
        <translation>正放，加速(&amp;F)</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>转到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>One frame bac&amp;k</source>
        <translation>后退一帧(&amp;K)</translation>
    </message>
    <message>
        <source>One fr&amp;ame on</source>
        <translation>前进一帧(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Loop the range or the show</source>
        <translation>循环播放范围或表演(&amp;L)</translation>
    </message>
    <message>
        <source>Add a &amp;marker</source>
        <translation>添加标记(&amp;M)</translation>
    </message>
    <message>
        <source>Add marker</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>Move the end</source>
        <translation>移动结尾</translation>
    </message>
    <message>
        <source>Let the end follow the sho&amp;w</source>
        <translation>让结尾跟随表演(&amp;W)</translation>
    </message>
    <message>
        <source>Start the &amp;range here</source>
        <translation>范围从此处开始(&amp;R)</translation>
    </message>
    <message>
        <source>End the ran&amp;ge here</source>
        <translation>范围在此处结束(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Clear the range</source>
        <translation>清除范围(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;name the nearest marker…</source>
        <translation>重命名最近的标记(&amp;N)…</translation>
    </message>
    <message>
        <source>Mo&amp;ve the nearest marker here</source>
        <translation>将最近的标记移到此处(&amp;V)</translation>
    </message>
    <message>
        <source>Move marker</source>
        <translation>移动标记</translation>
    </message>
    <message>
        <source>Delete the nearest mar&amp;ker</source>
        <translation>删除最近的标记(&amp;K)</translation>
    </message>
    <message>
        <source>Delete marker</source>
        <translation>删除标记</translation>
    </message>
    <message>
        <source>End the show &amp;here</source>
        <translation>表演在此处结束(&amp;H)</translation>
    </message>
    <message>
        <source>Rename marker</source>
        <translation>重命名标记</translation>
    </message>
    <message>
        <source>Remove marker</source>
        <translation>移除标记</translation>
    </message>
    <message>
        <source>&amp;Type the range…</source>
        <translation>输入范围(&amp;Y)…</translation>
    </message>
    <message>
        <source>Move the nearest marker’s section h&amp;ere</source>
        <translation>将最近标记的段落移到此处(&amp;E)</translation>
    </message>
    <message>
        <source>Move section</source>
        <translation>移动段落</translation>
    </message>
    <message>
        <source>Mark the range</source>
        <translation>标出范围</translation>
    </message>
    <message>
        <source>Type times such as 83.5 or 1:23.5, or a bar and a beat such as 17|1.</source>
        <translation>请输入 83.5 或 1:23.5 这样的时间，或 17|1 这样的小节和拍。</translation>
    </message>
</context>
<context>
    <name>kamuro::PositionsPanel</name>
    <message>
        <source>Add a position</source>
        <translation>添加发射点</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Spread the positions evenly</source>
        <translation>均匀分布发射点</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Spread evenly</source>
        <translation>均匀分布</translation>
    </message>
    <message>
        <source>Remove the selected positions; their cues move to the nearest one</source>
        <translation>移除所选发射点；其燃放项会移到最近的发射点</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>发射点</translation>
    </message>
    <message>
        <source>Rename position</source>
        <translation>重命名发射点</translation>
    </message>
    <message>
        <source>Set the number of positions</source>
        <translation>设置发射点数量</translation>
    </message>
    <message>
        <source>Add position</source>
        <translation>添加发射点</translation>
    </message>
    <message>
        <source>Remove positions</source>
        <translation>移除发射点</translation>
    </message>
    <message>
        <source>Spread the positions</source>
        <translation>分布发射点</translation>
    </message>
    <message>
        <source>Its place is a guess</source>
        <translation>其位置是推测的</translation>
    </message>
</context>
<context>
    <name>kamuro::Preferences</name>
    <message>
        <source>Len&amp;gths</source>
        <translation>长度单位(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep the English word beside yours, for someone who has chosen a language by mistake.</extracomment>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>系统语言</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（由 AI 模型翻译）</translation>
    </message>
    <message>
        <source>The language changes when Kamuro starts again.</source>
        <translation>语言将在 Kamuro 重新启动后更改。</translation>
    </message>
    <message>
        <source>&amp;Restart now</source>
        <translation>立即重启(&amp;R)</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>&amp;Feet</source>
        <translation>英尺(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Metres</source>
        <translation>米(&amp;M)</translation>
    </message>
</context>
<context>
    <name>kamuro::Presenter</name>
    <message>
        <source>Kamuro show</source>
        <translation>Kamuro 表演</translation>
    </message>
    <message>
        <source>The compositor has stopped, so the overlay is hidden until there is one again.</source>
        <translation>合成器已停止，叠加层将隐藏到合成器恢复为止。</translation>
    </message>
</context>
<context>
    <name>kamuro::PresenterConsole</name>
    <message>
        <source>Presenting</source>
        <translation>放映中</translation>
    </message>
    <message>
        <source>Mute (M)</source>
        <translation>静音 (M)</translation>
    </message>
    <message>
        <source>Fade to black (B)</source>
        <translation>淡出至黑屏 (B)</translation>
    </message>
    <message>
        <source>5 s back (←)</source>
        <translation>后退 5 秒 (←)</translation>
    </message>
    <message>
        <source>5 s on (→)</source>
        <translation>前进 5 秒 (→)</translation>
    </message>
    <message>
        <source>End the show (Esc)</source>
        <translation>结束表演 (Esc)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>暂停 (空格)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放 (空格)</translation>
    </message>
    <message>
        <source>%1 to go until %2</source>
        <translation>距 %2 还有 %1</translation>
    </message>
    <message>
        <source>Waiting on black. Space starts the show</source>
        <translation>黑屏等待中。按空格键开始表演</translation>
    </message>
    <message>
        <source>The show is over</source>
        <translation>表演已结束</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>播放中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Starts in %1, to be on time for %2</source>
        <translation>%1 后开始，以对准 %2</translation>
    </message>
</context>
<context>
    <name>kamuro::Presenting</name>
    <message>
        <source>&amp;Present…</source>
        <translation>放映(&amp;P)…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n cue(s) that you fired?</source>
        <translation>
            <numerusform>要保留您燃放的 %n 个燃放项吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>They are added to the show, at the times when you fired them.</source>
        <translation>它们会按您燃放的时间添加到表演中。</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Keep the performance</source>
        <translation>保留即兴燃放</translation>
    </message>
    <message>
        <source>Present n&amp;ow</source>
        <translation>立即放映(&amp;O)</translation>
    </message>
    <message>
        <source>They are added to “%1”, which was presented and is opened again.</source>
        <translation>将重新打开刚才放映的“%1”，并把它们添加进去。</translation>
    </message>
    <message>
        <source>Present the show all the same?</source>
        <translation>仍要放映表演吗？</translation>
    </message>
    <message>
        <source>The show cannot take these cues.</source>
        <translation>表演无法容纳这些燃放项。</translation>
    </message>
    <message>
        <source>The performance is kept. Open it with File ▸ Recover unsaved work.</source>
        <translation>即兴燃放已保留。可通过 文件 ▸ 恢复未保存的工作 打开。</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetBrowser</name>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>我的库</translation>
    </message>
    <message>
        <source>This show</source>
        <translation>本表演</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search presets</source>
        <translation>搜索预设</translation>
    </message>
    <message>
        <source>Your library is empty.

Design a preset and choose “Save to library”, or import a .kpreset file.</source>
        <translation>您的库是空的。

请设计一个预设并选择“保存到库”，或导入 .kpreset 文件。</translation>
    </message>
    <message>
        <source>Presets that you place or edit are copied here, and saved with the show.</source>
        <translation>您放置或编辑的预设会复制到这里，并随表演一起保存。</translation>
    </message>
    <message>
        <source>No preset matches.</source>
        <translation>没有匹配的预设。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Describe a preset</source>
        <translation>描述预设</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>更多命令</translation>
    </message>
    <message>
        <source>Pack: %1</source>
        <translation>预设包：%1</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetCommands</name>
    <message>
        <source>Kamuro presets (*.kpreset)</source>
        <translation>Kamuro 预设 (*.kpreset)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>Make &amp;unique</source>
        <translation>设为独立(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Save to library</source>
        <translation>保存到库(&amp;S)</translation>
    </message>
    <message>
        <source>Export the &amp;whole library…</source>
        <translation>导出整个库(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;New preset</source>
        <translation>新建预设(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Give the selected cues a copy of their own, so that edits leave the others alone</source>
        <translation>为所选燃放项创建专属副本，使编辑不影响其他燃放项</translation>
    </message>
    <message>
        <source>New preset</source>
        <translation>新建预设</translation>
    </message>
    <message>
        <source>Duplicate preset</source>
        <translation>创建预设副本</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>导入预设</translation>
    </message>
    <message>
        <source>Rename preset</source>
        <translation>重命名预设</translation>
    </message>
    <message>
        <source>The preset was not renamed.</source>
        <translation>预设未能重命名。</translation>
    </message>
    <message>
        <source>Delete %1 from this show?</source>
        <translation>要从本表演中删除%1吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete preset</source>
        <translation>删除预设</translation>
    </message>
    <message>
        <source>Delete %1 from your library?</source>
        <translation>要从您的库中删除%1吗？</translation>
    </message>
    <message>
        <source>The preset was not deleted.</source>
        <translation>预设未能删除。</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>Parts of the file were not understood.</source>
        <translation>文件的部分内容无法识别。</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Export presets</source>
        <translation>导出预设</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Your library already has %1, with another design.</source>
        <translation>您的库中已有%1，但设计不同。</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>两者都保留</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation>预设未能保存。</translation>
    </message>
    <message>
        <source>“%1” is in your library.</source>
        <translation>“%1”已在您的库中。</translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s) added to your library.</source>
        <translation>
            <numerusform>已将 %n 个预设添加到您的库。</numerusform>
        </translation>
    </message>
    <message>
        <source>Star or unstar as a &amp;favourite</source>
        <translation>收藏或取消收藏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Copy as text</source>
        <translation>复制为文本(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste from text</source>
        <translation>从文本粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Export star positions as CSV…</source>
        <translation>将亮珠位置导出为 CSV…</translation>
    </message>
    <message>
        <source>Export star positions as SVG…</source>
        <translation>将亮珠位置导出为 SVG…</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n preset(s) as text.</source>
        <translation>
            <numerusform>已将 %n 个预设复制为文本。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard: %1</source>
        <translation>剪贴板：%1</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG 图像 (*.svg)</translation>
    </message>
    <message>
        <source>Export star positions</source>
        <translation>导出亮珠位置</translation>
    </message>
    <message>
        <source>Exported the stars of “%1”.</source>
        <translation>已导出“%1”的亮珠。</translation>
    </message>
    <message>
        <source>Save to library</source>
        <translation>保存到库</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>You can restore from the trash. Shows keep their own copies.</source>
        <translation>可以从回收站恢复。各表演会保留自己的副本。</translation>
    </message>
    <message>
        <source>Reading the presets…</source>
        <translation>正在读取预设…</translation>
    </message>
    <message>
        <source>&amp;Variations…</source>
        <translation>变体(&amp;V)…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Export as a pac&amp;k…</source>
        <translation>导出为预设包(&amp;K)…</translation>
    </message>
    <message>
        <source>Import presets into your library</source>
        <translation>将预设导入您的库</translation>
    </message>
    <message>
        <source>Export %1 to a file</source>
        <translation>将%1导出到文件</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetEditor</name>
    <message>
        <source>Change shape</source>
        <translation>更改形状</translation>
    </message>
    <message>
        <source>Rename preset</source>
        <translation>重命名预设</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetGrid</name>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetHeader</name>
    <message>
        <source>Name of the preset</source>
        <translation>预设的名称</translation>
    </message>
    <message>
        <source>Click to rename</source>
        <translation>单击以重命名</translation>
    </message>
    <message>
        <source>An edit makes a copy in this show.</source>
        <translation>编辑时会在本表演中创建副本。</translation>
    </message>
    <message>
        <source>This show’s copy. No cue uses it yet.</source>
        <translation>本表演的副本。尚无燃放项使用。</translation>
    </message>
    <message>
        <source>Calibre</source>
        <translation>口径</translation>
    </message>
    <message>
        <source>Change calibre</source>
        <translation>更改口径</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>更改颜色</translation>
    </message>
    <message>
        <source>Change this colour in the whole preset</source>
        <translation>在整个预设中更改此颜色</translation>
    </message>
    <message numerus="yes">
        <source>Edits change %n cue(s).</source>
        <translation>
            <numerusform>编辑将改变 %n 个燃放项。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kamuro::PresetPanel</name>
    <message>
        <source>Layer: %1</source>
        <translation>图层：%1</translation>
    </message>
    <message>
        <source>%1, for the whole preset</source>
        <translation>%1（整个预设）</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n 个图层</numerusform>
        </translation>
    </message>
    <message>
        <source>Morph of %1: %2</source>
        <translation>%1 的变形：%2</translation>
    </message>
</context>
<context>
    <name>kamuro::PresetTool</name>
    <message>
        <source>Record a path with the pointer</source>
        <translation>用指针录制路径</translation>
    </message>
    <message>
        <source>Press, move as the attractor should, and let go</source>
        <translation>按下，按吸引点应走的路线移动，然后松开</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>Record path</source>
        <translation>录制路径</translation>
    </message>
    <message>
        <source>Offset %1, %2</source>
        <translation>偏移 %1，%2</translation>
    </message>
    <message>
        <source>Solo: only this layer is shown</source>
        <translation>单独显示：仅显示此图层</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>移动图层</translation>
    </message>
</context>
<context>
    <name>kamuro::Properties</name>
    <message>
        <source>This show</source>
        <translation>本表演</translation>
    </message>
    <message>
        <source>Sound of the fireworks</source>
        <translation>烟花的声音</translation>
    </message>
    <message>
        <source>Edit the cues from here</source>
        <translation>编辑此处的燃放项</translation>
    </message>
    <message>
        <source>Position: %1</source>
        <translation>发射点：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n selected position(s)</source>
        <translation>
            <numerusform>已选 %n 个发射点</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a cue, a song, a marker, a camera key or a position to edit it here.</source>
        <translation>选择燃放项、歌曲、标记、镜头关键帧或位置后，可在此编辑。</translation>
    </message>
</context>
<context>
    <name>kamuro::Recovery</name>
    <message>
        <source>Recover &amp;unsaved work…</source>
        <translation>恢复未保存的工作(&amp;U)…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>没有可恢复的未保存工作。</translation>
    </message>
    <message>
        <source>Your changes would not survive a crash, so save them now. %1</source>
        <translation>如果程序崩溃，您的更改将会丢失，请立即保存。%1</translation>
    </message>
    <message>
        <source>Some unsaved work could not be read.</source>
        <translation>部分未保存的工作无法读取。</translation>
    </message>
    <message>
        <source>&amp;Keep it</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Recover “%1”?</source>
        <translation>要恢复“%1”吗？</translation>
    </message>
    <message numerus="yes">
        <source>Kamuro ended before it was saved. It has %n cue(s), and was last changed on %1.</source>
        <translation>
            <numerusform>Kamuro 在它保存之前已退出。它有 %n 个燃放项，最后更改于 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>There is more to recover, in the File menu.</source>
        <translation>“文件”菜单中还有更多可恢复的内容。</translation>
    </message>
    <message>
        <source>Reading unsaved work…</source>
        <translation>正在读取未保存的工作…</translation>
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
        <translation>插入小节或秒(&amp;I)…</translation>
    </message>
    <message>
        <source>Re&amp;move bars or seconds…</source>
        <translation>删除小节或秒(&amp;M)…</translation>
    </message>
    <message>
        <source>S&amp;ummary…</source>
        <translation>汇总(&amp;U)…</translation>
    </message>
    <message>
        <source>Replace a c&amp;olour in the show</source>
        <translation>替换表演中的颜色(&amp;O)</translation>
    </message>
    <message>
        <source>Replace a c&amp;olour in the selection</source>
        <translation>替换所选内容中的颜色(&amp;O)</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Insert time</source>
        <translation>插入时间</translation>
    </message>
    <message>
        <source>Remove time</source>
        <translation>删除时间</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>其他颜色…</translation>
    </message>
    <message>
        <source>Replace a colour</source>
        <translation>替换颜色</translation>
    </message>
    <message numerus="yes">
        <source>Some of these cues are in %n block(s), among others.</source>
        <translation>
            <numerusform>其中一些燃放项与其他燃放项一起位于 %n 个块中。</numerusform>
        </translation>
    </message>
    <message>
        <source>To select them alone, their blocks must be broken into cues.</source>
        <translation>要单独选中它们，须将其所在的块拆为燃放项。</translation>
    </message>
    <message>
        <source>&amp;Break the blocks</source>
        <translation>拆开这些块(&amp;B)</translation>
    </message>
    <message>
        <source>Select &amp;whole blocks</source>
        <translation>选中整个块(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Leave the blocks out</source>
        <translation>略过这些块(&amp;L)</translation>
    </message>
    <message>
        <source>Break into cues</source>
        <translation>拆为燃放项</translation>
    </message>
    <message>
        <source>Select &amp;by…</source>
        <translation>按条件选择(&amp;B)…</translation>
    </message>
    <message>
        <source>The cues, markers, titles and camera keys from there on come later.</source>
        <translation>从那里起的燃放项、标记、标题和镜头关键帧都会推后。</translation>
    </message>
    <message>
        <source>The cues, markers, titles and camera keys in that time go, and the later ones move up.</source>
        <translation>这段时间内的燃放项、标记、标题和镜头关键帧会被删除，后面的会提前。</translation>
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
        <translation>图像</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation>更改场景</translation>
    </message>
</context>
<context>
    <name>kamuro::Selection</name>
    <message>
        <source>This block is inside a pattern. Place its pattern on its own to edit it.</source>
        <translation>此块位于另一个编排之内。要编辑它，请单独放置它的编排。</translation>
    </message>
</context>
<context>
    <name>kamuro::SequenceTool</name>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>The sky plays the sequence as you set it.</source>
        <translation>天空会随你的设置播放此序列。</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s)</source>
        <translation>
            <numerusform>%n 个燃放项</numerusform>
        </translation>
    </message>
    <message>
        <source>The show cannot take these cues.</source>
        <translation>表演无法容纳这些燃放项。</translation>
    </message>
</context>
<context>
    <name>kamuro::SetActions</name>
    <message>
        <source>Sets</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Make an alternative of this section</source>
        <translation>为此段落创建备选方案</translation>
    </message>
    <message>
        <source>You are now editing “%1”. Edit ▸ Sets goes back to the other.</source>
        <translation>正在编辑“%1”。可通过 编辑 ▸ 组合 切回另一个。</translation>
    </message>
    <message>
        <source>Change set</source>
        <translation>更改组合</translation>
    </message>
    <message>
        <source>Put the selection in a new set…</source>
        <translation>将所选放入新组合…</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>新组合</translation>
    </message>
    <message>
        <source>Take the selection out of its set</source>
        <translation>将所选移出其组合</translation>
    </message>
    <message>
        <source>%1 (muted)</source>
        <translation>%1（已静音）</translation>
    </message>
    <message>
        <source>Use this alternative</source>
        <translation>使用此备选方案</translation>
    </message>
    <message>
        <source>Select its cues</source>
        <translation>选择其燃放项</translation>
    </message>
    <message>
        <source>Put the selection in it</source>
        <translation>将所选放入其中</translation>
    </message>
    <message>
        <source>%1 (locked)</source>
        <translation>%1（已锁定）</translation>
    </message>
</context>
<context>
    <name>kamuro::ShapePanel</name>
    <message>
        <source>Use the suggested stars</source>
        <translation>使用建议的亮珠数量</translation>
    </message>
    <message numerus="yes">
        <source>Use %n star(s), to read clearly</source>
        <translation>
            <numerusform>使用 %n 颗亮珠，更易辨认</numerusform>
        </translation>
    </message>
    <message>
        <source>Meteors</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Size and stars</source>
        <translation>大小与亮珠</translation>
    </message>
    <message>
        <source>Hold in the sky</source>
        <translation>在空中停留</translation>
    </message>
    <message>
        <source>The way to this figure</source>
        <translation>变到此图形的方式</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
</context>
<context>
    <name>kamuro::ShowFiles</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>无法打开文件。</translation>
    </message>
    <message>
        <source>Save show</source>
        <translation>保存表演</translation>
    </message>
    <message>
        <source>Kamuro shows (*.kshow)</source>
        <translation>Kamuro 表演 (*.kshow)</translation>
    </message>
    <message>
        <source>The show was not saved.</source>
        <translation>表演未能保存。</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>If you don’t, they will be lost.</source>
        <translation>如果不保存，更改将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don’t save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
    <message>
        <source>The cue sheet could not be read.</source>
        <translation>无法读取燃放表。</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>没有可粘贴的文本。</translation>
    </message>
    <message>
        <source>Copy the cells of a spreadsheet, with its header row.</source>
        <translation>请复制电子表格的单元格，包括标题行。</translation>
    </message>
    <message>
        <source>Export the cue sheet</source>
        <translation>导出燃放表</translation>
    </message>
    <message>
        <source>The cue sheet was not saved.</source>
        <translation>燃放表未能保存。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Something else has changed “%1” since you opened it.</source>
        <translation>“%1”在您打开之后已被其他程序更改。</translation>
    </message>
    <message>
        <source>Save under another name to keep both versions.</source>
        <translation>以其他名称保存即可保留两个版本。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>正在打开“%1”…</translation>
    </message>
    <message>
        <source>Fitting the frame…</source>
        <translation>正在调整取景…</translation>
    </message>
    <message>
        <source>Parts of the file were not understood, so the show can be saved only under another name.</source>
        <translation>文件的部分内容未能识别，因此表演只能以其他名称保存。</translation>
    </message>
    <message>
        <source>All that Kamuro opens</source>
        <translation>Kamuro 能打开的所有文件</translation>
    </message>
    <message>
        <source>&amp;New show</source>
        <translation>新建表演(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>kamuro::SiteActions</name>
    <message>
        <source>Add a str&amp;ucture…</source>
        <translation>添加构筑物(&amp;U)…</translation>
    </message>
    <message>
        <source>Lay &amp;out the positions…</source>
        <translation>排列发射点(&amp;O)…</translation>
    </message>
    <message>
        <source>Remove the selection from the site</source>
        <translation>从场地移除所选内容</translation>
    </message>
    <message>
        <source>Structure…</source>
        <translation>构筑物…</translation>
    </message>
    <message>
        <source>Lay out…</source>
        <translation>排列…</translation>
    </message>
    <message>
        <source>Add structure</source>
        <translation>添加构筑物</translation>
    </message>
    <message>
        <source>Its positions move with it. Drag it in the plan, and set its size and its lamps in the panel.</source>
        <translation>其上的发射点会随之移动。可在平面图中拖动，并在面板中设置大小和灯光。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>排</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>排列</translation>
    </message>
    <message>
        <source>The selected positions are set out anew, and keep their cues.</source>
        <translation>所选发射点将重新排列，并保留其燃放项。</translation>
    </message>
    <message>
        <source>All positions that are on no structure are set out anew, and keep their cues.</source>
        <translation>所有不在构筑物上的发射点将重新排列，并保留其燃放项。</translation>
    </message>
    <message>
        <source>Remove positions</source>
        <translation>移除发射点</translation>
    </message>
    <message>
        <source>Remove structure</source>
        <translation>移除构筑物</translation>
    </message>
    <message>
        <source>There is no photo to paint on.</source>
        <translation>没有可供绘制的照片。</translation>
    </message>
    <message>
        <source>Paint the foreground</source>
        <translation>绘制前景</translation>
    </message>
    <message>
        <source>Pick the sky, or paint the &amp;foreground…</source>
        <translation>选取天空或涂抹前景(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>kamuro::SleepInhibitor</name>
    <message>
        <source>Presenting a show</source>
        <translation>正在放映表演</translation>
    </message>
    <message>
        <source>Kamuro cannot keep this screen from locking. Turn off the screensaver and the lock for the show.</source>
        <translation>Kamuro 无法阻止此屏幕锁定。请在表演期间关闭屏幕保护程序和锁屏。</translation>
    </message>
    <message>
        <source>Kamuro cannot keep this machine awake. Turn off sleep and the screen lock for the show.</source>
        <translation>Kamuro 无法让这台电脑保持唤醒。请在表演期间关闭睡眠和锁屏。</translation>
    </message>
</context>
<context>
    <name>kamuro::Soundtrack</name>
    <message>
        <source>“%1” cannot be played: %2.</source>
        <translation>无法播放“%1”：%2。</translation>
    </message>
    <message>
        <source>it was not loaded</source>
        <translation>未加载</translation>
    </message>
    <message>
        <source>Measure the music</source>
        <translation>测量音乐</translation>
    </message>
    <message>
        <source>Add music</source>
        <translation>添加音乐</translation>
    </message>
    <message>
        <source>Locate the music</source>
        <translation>查找音乐</translation>
    </message>
    <message>
        <source>Find the beats</source>
        <translation>检测节拍</translation>
    </message>
    <message>
        <source>it is still loading</source>
        <translation>仍在载入</translation>
    </message>
    <message>
        <source>Replace the song</source>
        <translation>替换歌曲</translation>
    </message>
</context>
<context>
    <name>kamuro::Speaker</name>
    <message>
        <source>No sound device was found, so the show plays without sound until there is one.</source>
        <translation>未找到声音设备，在设备出现之前表演将无声播放。</translation>
    </message>
</context>
<context>
    <name>kamuro::StarsPanel</name>
    <message>
        <source>Fire of the figure</source>
        <translation>图形的火焰</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Change of colour</source>
        <translation>变色</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>亮珠数</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
</context>
<context>
    <name>kamuro::StylePicker</name>
    <message>
        <source>Paste the style</source>
        <translation>粘贴样式</translation>
    </message>
    <message>
        <source>The style could not be removed.</source>
        <translation>无法移除样式。</translation>
    </message>
    <message>
        <source>Copy the style</source>
        <translation>复制样式</translation>
    </message>
    <message>
        <source>Give all figures of the preset this style</source>
        <translation>将此样式用于预设的所有图形</translation>
    </message>
    <message>
        <source>Change style</source>
        <translation>更改样式</translation>
    </message>
    <message>
        <source>Save the style to my library…</source>
        <translation>将样式保存到我的库…</translation>
    </message>
    <message>
        <source>Copy or save the style</source>
        <translation>复制或保存样式</translation>
    </message>
    <message>
        <source>Style: %1</source>
        <translation>样式：%1</translation>
    </message>
    <message>
        <source>Style: edited</source>
        <translation>样式：已编辑</translation>
    </message>
    <message>
        <source>Save the style</source>
        <translation>保存样式</translation>
    </message>
    <message>
        <source>My style</source>
        <translation>我的样式</translation>
    </message>
    <message>
        <source>The style could not be saved.</source>
        <translation>无法保存样式。</translation>
    </message>
    <message>
        <source>Remove the style from my library…</source>
        <translation>从我的库中移除样式…</translation>
    </message>
    <message>
        <source>Remove the style “%1” from your library?</source>
        <translation>要从库中移除样式“%1”吗？</translation>
    </message>
    <message>
        <source>Its file goes to the trash. Figures that have the style keep it.</source>
        <translation>其文件将移至回收站。已使用该样式的图形保持不变。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>kamuro::TapIn</name>
    <message>
        <source>&amp;Tap in</source>
        <translation>敲击录入(&amp;T)</translation>
    </message>
</context>
<context>
    <name>kamuro::TextPage</name>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Change text</source>
        <translation>更改文字</translation>
    </message>
    <message>
        <source>Change lettering</source>
        <translation>更改字形</translation>
    </message>
    <message>
        <source>Change font</source>
        <translation>更改字体</translation>
    </message>
    <message>
        <source>%1 (not installed)</source>
        <translation>%1（未安装）</translation>
    </message>
</context>
<context>
    <name>kamuro::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
</context>
<context>
    <name>kamuro::TimelineDrags</name>
    <message>
        <source>Move marker</source>
        <translation>移动标记</translation>
    </message>
    <message>
        <source>Move the end</source>
        <translation>移动结尾</translation>
    </message>
    <message>
        <source>Copy cues</source>
        <translation>复制燃放项</translation>
    </message>
    <message>
        <source>Move cues</source>
        <translation>移动燃放项</translation>
    </message>
    <message>
        <source>Move camera key</source>
        <translation>移动相机关键帧</translation>
    </message>
    <message numerus="yes">
        <source>%n bar(s)</source>
        <translation>
            <numerusform>%n 小节</numerusform>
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
        <translation>移动段落</translation>
    </message>
    <message>
        <source>Move the song</source>
        <translation>移动歌曲</translation>
    </message>
    <message>
        <source>Trim the song</source>
        <translation>修剪歌曲</translation>
    </message>
    <message>
        <source>Move title</source>
        <translation>移动标题</translation>
    </message>
</context>
<context>
    <name>kamuro::TimelinePane</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Listening to “%1”…</source>
        <translation>正在分析“%1”…</translation>
    </message>
    <message>
        <source>&amp;Snap to beats, markers and cues</source>
        <translation>吸附到节拍、标记和燃放项(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Follow the playhead</source>
        <translation>跟随播放头(&amp;F)</translation>
    </message>
    <message>
        <source>Cue &amp;list</source>
        <translation>燃放项列表(&amp;L)</translation>
    </message>
    <message>
        <source>Zoom the timeline &amp;out</source>
        <translation>缩小时间线(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom the timeline &amp;in</source>
        <translation>放大时间线(&amp;I)</translation>
    </message>
    <message>
        <source>Fit the &amp;whole show on the timeline</source>
        <translation>在时间线上显示整场表演(&amp;W)</translation>
    </message>
    <message>
        <source>Arrange the selected cues</source>
        <translation>排列所选燃放项</translation>
    </message>
    <message>
        <source>Fold the tracks, or add a position</source>
        <translation>折叠轨道，或添加发射点</translation>
    </message>
    <message>
        <source>Fold the tracks when there are &amp;many</source>
        <translation>轨道较多时折叠(&amp;M)</translation>
    </message>
    <message>
        <source>A track for &amp;each position</source>
        <translation>每个发射点一条轨道(&amp;E)</translation>
    </message>
    <message>
        <source>Fold the tracks into &amp;groups</source>
        <translation>将轨道折叠为分组(&amp;G)</translation>
    </message>
    <message>
        <source>Fold the tracks into o&amp;ne lane</source>
        <translation>将轨道折叠为一条(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Rename marker…</source>
        <translation>重命名标记(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;move marker</source>
        <translation>移除标记(&amp;M)</translation>
    </message>
    <message>
        <source>Count &amp;bars and beats</source>
        <translation>按小节和拍计数(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Go to a time or a bar…</source>
        <translation>转到时间或小节(&amp;G)…</translation>
    </message>
    <message>
        <source>Large wa&amp;veform</source>
        <translation>大波形(&amp;V)</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>排列</translation>
    </message>
    <message>
        <source>Add or remove a hit here</source>
        <translation>在此处添加或删除重音</translation>
    </message>
</context>
<context>
    <name>kamuro::TitleActions</name>
    <message>
        <source>Choose a logo…</source>
        <translation>选择标志…</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>移除标志</translation>
    </message>
    <message>
        <source>Add a title card</source>
        <translation>添加片头</translation>
    </message>
    <message>
        <source>Add a caption at the playhead</source>
        <translation>在播放头处添加字幕</translation>
    </message>
    <message>
        <source>Add an end card</source>
        <translation>添加片尾</translation>
    </message>
    <message>
        <source>Add a logo in the corner…</source>
        <translation>添加角标…</translation>
    </message>
    <message>
        <source>Change logo</source>
        <translation>更改标志</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>选择标志</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Reading the logo…</source>
        <translation>正在读取标志…</translation>
    </message>
    <message>
        <source>The logo could not be read.</source>
        <translation>无法读取标志。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Add title</source>
        <translation>添加标题</translation>
    </message>
</context>
<context>
    <name>kamuro::Tr</name>
    <message>
        <source>Far left</source>
        <translation>最左</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Far right</source>
        <translation>最右</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>发射点</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>文件超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>could not be saved (%1). The old file is unchanged.</source>
        <translation>无法保存（%1）。原文件未更改。</translation>
    </message>
    <message>
        <source>could not be saved (%1).</source>
        <translation>无法保存（%1）。</translation>
    </message>
    <message>
        <source>could not be saved (%1). Any old frames are unchanged.</source>
        <translation>无法保存（%1）。原有的帧均未更改。</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a colour such as &quot;#ff2050&quot;</source>
        <translation>形如 &quot;#ff2050&quot; 的颜色</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>a comma stands before a closing bracket</source>
        <translation>右括号前有一个逗号</translation>
    </message>
    <message>
        <source>the file ends too soon; it may have been cut short</source>
        <translation>文件过早结束；可能已被截断</translation>
    </message>
    <message>
        <source>JSON cannot hold comments</source>
        <translation>JSON 不能包含注释</translation>
    </message>
    <message>
        <source>JSON needs straight double quotes</source>
        <translation>JSON 需要使用半角直双引号</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>这不是有效的 JSON（%1）</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>用 { } 括起的对象</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>there are %1 of these, past the limit of %2</source>
        <translation>共有 %1 个，超过了 %2 个的上限</translation>
    </message>
    <message>
        <source>%1: unknown key, ignored</source>
        <translation>%1：未知的键，已忽略</translation>
    </message>
    <message>
        <source>more unknown keys follow</source>
        <translation>后面还有更多未知的键</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>应为：%1，实际为：%2</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>line 1: this is not a Kamuro file, which starts with {</source>
        <translation>第 1 行：这不是 Kamuro 文件，Kamuro 文件以 { 开头</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>the file is of version %1, from a newer Kamuro; this one reads up to version %2</source>
        <translation>文件版本为 %1，来自更新的 Kamuro；本程序最高可读取版本 %2</translation>
    </message>
    <message>
        <source>a whole number from 1</source>
        <translation>不小于 1 的整数</translation>
    </message>
    <message>
        <source>it would be larger than the limit of %1 MB</source>
        <translation>它将超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>this is not a Kamuro file, whose &quot;format&quot; is &quot;%1&quot; or &quot;%2&quot;</source>
        <translation>这不是 Kamuro 文件，Kamuro 文件的 &quot;format&quot; 为 &quot;%1&quot; 或 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the file holds no presets</source>
        <translation>文件中没有预设</translation>
    </message>
    <message>
        <source>neither this show nor Kamuro has a preset named “%1”</source>
        <translation>本表演和 Kamuro 中都没有名为“%1”的预设</translation>
    </message>
    <message>
        <source>this show has no position named “%1”</source>
        <translation>本表演中没有名为“%1”的发射点</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>秒</translation>
    </message>
    <message>
        <source>%1 is outside the limits of %2 to %3</source>
        <translation>%1 超出了 %2 至 %3 的范围</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 characters</source>
        <translation>文本超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <translation>预设需要名称</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Too many stars at once</source>
        <translation>同时燃烧的亮珠过多</translation>
    </message>
    <message>
        <source>A countdown takes 10 seconds. Put the playhead where it should end, at 0:10 or later.</source>
        <translation>倒计时需要 10 秒。请将播放头放在它应结束的位置，即 0:10 或之后。</translation>
    </message>
    <message>
        <source>a list such as %1</source>
        <translation>形如 %1 的列表</translation>
    </message>
    <message>
        <source>a number for each letter, such as {&quot;a&quot;: 2}</source>
        <translation>每个字母对应一个数字，例如 {&quot;a&quot;: 2}</translation>
    </message>
    <message>
        <source>the picture is %1×%2 pixels, past the limit of %3 million</source>
        <translation>图像为 %1×%2 像素，超过了 %3 百万像素的上限</translation>
    </message>
    <message>
        <source>the SVG links to another file; embed that in it, or remove the link</source>
        <translation>该 SVG 链接到另一个文件；请将其嵌入，或移除链接</translation>
    </message>
    <message>
        <source>line %1: the SVG is damaged (%2)</source>
        <translation>第 %1 行：SVG 已损坏（%2）</translation>
    </message>
    <message>
        <source>nothing in the picture stands out from its background</source>
        <translation>图像中没有能与背景区分的内容</translation>
    </message>
    <message>
        <source>there are more points than the limit of %1</source>
        <translation>点数超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>at character %1: %2</source>
        <translation>第 %1 个字符处：%2</translation>
    </message>
    <message>
        <source>the range must end after it begins</source>
        <translation>范围的终点必须在起点之后</translation>
    </message>
    <message>
        <source>the formula has no finite point in its range</source>
        <translation>公式在其范围内没有有限的点</translation>
    </message>
    <message>
        <source>the formula gives a single point, not a shape</source>
        <translation>公式得出的是单个点，而不是形状</translation>
    </message>
    <message>
        <source>this must be a number, such as 6.5 or 2π</source>
        <translation>此处必须是数字，例如 6.5 或 2π</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花朵</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Cardioid</source>
        <translation>心脏线</translation>
    </message>
    <message>
        <source>Limaçon</source>
        <translation>蜗线</translation>
    </message>
    <message>
        <source>Lemniscate</source>
        <translation>双纽线</translation>
    </message>
    <message>
        <source>Woven rose</source>
        <translation>编织玫瑰</translation>
    </message>
    <message>
        <source>Nautilus</source>
        <translation>鹦鹉螺</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>齿轮</translation>
    </message>
    <message>
        <source>Shamrock</source>
        <translation>三叶草</translation>
    </message>
    <message>
        <source>Astroid</source>
        <translation>星形线</translation>
    </message>
    <message>
        <source>Lissajous figure</source>
        <translation>李萨如图形</translation>
    </message>
    <message>
        <source>Spirograph</source>
        <translation>万花尺</translation>
    </message>
    <message>
        <source>Trefoil knot</source>
        <translation>三叶结</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>the formula is empty</source>
        <translation>公式为空</translation>
    </message>
    <message>
        <source>something is missing at the end</source>
        <translation>末尾缺少内容</translation>
    </message>
    <message>
        <source>something is missing before this bracket</source>
        <translation>此括号前缺少内容</translation>
    </message>
    <message>
        <source>this bracket was never opened</source>
        <translation>此括号没有对应的左括号</translation>
    </message>
    <message>
        <source>“%1” does not belong here</source>
        <translation>“%1”不应出现在此处</translation>
    </message>
    <message>
        <source>a sign is missing between two numbers</source>
        <translation>两个数字之间缺少运算符</translation>
    </message>
    <message>
        <source>there is no function or name “%1”</source>
        <translation>没有名为“%1”的函数或名称</translation>
    </message>
    <message>
        <source>“%1” is a result here; the variable is θ or t</source>
        <translation>“%1”在此处是结果；变量是 θ 或 t</translation>
    </message>
    <message>
        <source>a function to the power −1 can mean two things; write asin(…) or 1/sin(…)</source>
        <translation>函数的 −1 次方有两种含义；请写成 asin(…) 或 1/sin(…)</translation>
    </message>
    <message>
        <source>“%1” takes two values in brackets</source>
        <translation>“%1”需要在括号中给出两个值</translation>
    </message>
    <message>
        <source>a comma and a second value are missing</source>
        <translation>缺少逗号和第二个值</translation>
    </message>
    <message>
        <source>this “%1” is never closed</source>
        <translation>此“%1”没有闭合</translation>
    </message>
    <message>
        <source>no font on this machine has an outline for “%1” (U+%2)</source>
        <translation>本机没有任何字体包含“%1”(U+%2) 的轮廓</translation>
    </message>
    <message>
        <source>the text is empty</source>
        <translation>文字为空</translation>
    </message>
    <message>
        <source>with its copies, the drawing has more points than the limit of %1</source>
        <translation>连同其副本，手绘的点数超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>the drawing is empty; it needs a stroke</source>
        <translation>手绘为空；至少需要一笔</translation>
    </message>
    <message>
        <source>the picture has no outline</source>
        <translation>图像没有轮廓</translation>
    </message>
    <message>
        <source>there are more layers than the limit of %1</source>
        <translation>图层数超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>child layers go deeper than the limit of %1</source>
        <translation>子图层的嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>layer %1: %2</source>
        <translation>图层 %1：%2</translation>
    </message>
    <message>
        <source>there are no layers</source>
        <translation>没有图层</translation>
    </message>
    <message>
        <source>the cake has no shots</source>
        <translation>组合烟花中一发也没有</translation>
    </message>
    <message>
        <source>there are %1 stars, past the limit of %2 in one preset</source>
        <translation>共有 %1 颗亮珠，超过了单个预设 %2 颗的上限</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>Strontium red</source>
        <translation>锶红</translation>
    </message>
    <message>
        <source>Sodium yellow</source>
        <translation>钠黄</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>Barium lime</source>
        <translation>钡黄绿</translation>
    </message>
    <message>
        <source>Barium green</source>
        <translation>钡绿</translation>
    </message>
    <message>
        <source>Copper blue</source>
        <translation>铜蓝</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>银色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>熄暗</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>A design and preview tool for fireworks. It fires nothing and gives no safety distances.

The German, Japanese and Chinese texts are model-translated.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>烟花设计与预览工具。它不进行任何实际点火，也不提供安全距离。

德文、日文和中文文本由 AI 模型翻译。

本程序是自由软件，遵循 GNU 通用公共许可证第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Kamuro</source>
        <translation>关于 Kamuro(&amp;A)</translation>
    </message>
    <message>
        <source>There are no beats here. Add music, or tap its tempo.</source>
        <translation>此处没有节拍。请添加音乐，或敲出其速度。</translation>
    </message>
    <message>
        <source>There are no presets to compose with.</source>
        <translation>没有可用于编排的预设。</translation>
    </message>
    <message>
        <source>The music has too few beats to compose to. It needs two bars at least.</source>
        <translation>音乐的节拍太少，无法编排。至少需要两个小节。</translation>
    </message>
    <message>
        <source>A position needs a name.</source>
        <translation>发射点需要名称。</translation>
    </message>
    <message>
        <source>the show has no presets</source>
        <translation>表演中没有预设</translation>
    </message>
    <message>
        <source>this is there already; choose a new name for the folder</source>
        <translation>它已存在；请为文件夹另选名称</translation>
    </message>
    <message>
        <source>very %1</source>
        <translation>非常 %1</translation>
    </message>
    <message>
        <source>slightly %1</source>
        <translation>略微 %1</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>尾迹</translation>
    </message>
    <message>
        <source>pistil</source>
        <translation>花芯</translation>
    </message>
    <message>
        <source>changing to %1</source>
        <translation>变为 %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>带 %1</translation>
    </message>
    <message numerus="yes">
        <source>A %1 mm cake (%2) of %n shot(s) in %3 s</source>
        <translation>
            <numerusform>%1 mm 组合烟花（%2），%3 秒内 %n 发</numerusform>
        </translation>
    </message>
    <message>
        <source>A %1 mm shell that breaks at %2 m</source>
        <translation>在 %2 m 高处开爆的 %1 mm 礼花弹</translation>
    </message>
    <message>
        <source>A %1 mm effect that lasts %2 s</source>
        <translation>持续 %2 秒的 %1 mm 效果</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>; then </source>
        <translation>；然后 </translation>
    </message>
    <message>
        <source>; and </source>
        <translation>；以及 </translation>
    </message>
    <message>
        <source>a stand-in, as no effect or colour is named</source>
        <translation>未指明效果或颜色，故使用替代效果</translation>
    </message>
    <message>
        <source>“%1” is taken for “%2”.</source>
        <translation>“%1”按“%2”理解。</translation>
    </message>
    <message>
        <source>The sheet would be %1×%2, past the limit of %3 pixels a side.</source>
        <translation>精灵图将为 %1×%2，超过了每边 %3 像素的上限。</translation>
    </message>
    <message>
        <source>There are %1 frames, and the sheet has only %2 cells.</source>
        <translation>共有 %1 帧，而精灵图只有 %2 个单元格。</translation>
    </message>
    <message>
        <source>%1×%2 is past the limit of %3×%4 for a frame.</source>
        <translation>%1×%2 超过了单帧 %3×%4 的上限。</translation>
    </message>
    <message>
        <source>a list of seconds</source>
        <translation>秒数列表</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Burst time</source>
        <translation>开爆时间</translation>
    </message>
    <message>
        <source>Ignition</source>
        <translation>点火</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Effect, if none</source>
        <translation>效果（备用）</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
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
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Fuse delay</source>
        <translation>引线延时</translation>
    </message>
    <message>
        <source>Prefire</source>
        <translation>提前点火</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>产品数量</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前后</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Original text</source>
        <translation>原始文本</translation>
    </message>
    <message>
        <source>there are more rows than the limit of %1 cues</source>
        <translation>行数超过了 %1 个燃放项的上限</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>this is not Unicode text; save the sheet as “CSV UTF-8”</source>
        <translation>这不是 Unicode 文本；请将表格另存为“CSV UTF-8”</translation>
    </message>
    <message>
        <source>line %1: a quote is never closed, so the row is left out</source>
        <translation>第 %1 行：引号没有闭合，已略过此行</translation>
    </message>
    <message>
        <source>line %1: the row has more cells than the header, so it is left out; put quotes around a cell that holds “%2”</source>
        <translation>第 %1 行：此行的单元格比标题行多，已略过；请给含有“%2”的单元格加上引号</translation>
    </message>
    <message>
        <source>The preset “%1”.</source>
        <translation>预设“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>line %1: there is no description, so a stand-in is fired (%n cue(s))</source>
        <translation>
            <numerusform>第 %1 行：没有描述，将燃放替代效果（%n 个燃放项）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1: “%2” names no effect, so a stand-in is fired (%n cue(s))</source>
        <translation>
            <numerusform>第 %1 行：“%2”未指明效果，将燃放替代效果（%n 个燃放项）</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: these words were not understood: %2</source>
        <translation>第 %1 行：无法理解这些词：%2</translation>
    </message>
    <message>
        <source>the row is a total, so it is left out</source>
        <translation>此行是合计，已略过</translation>
    </message>
    <message>
        <source>the row comes after END, so it is left out</source>
        <translation>此行位于 END 之后，已略过</translation>
    </message>
    <message>
        <source>an alternate is fired by hand, so it is not on the timeline</source>
        <translation>备用项（ALTERNATE）由手动点火，因此不在时间线上</translation>
    </message>
    <message>
        <source>there are more cues than the limit of %1, or more steps than that of %2</source>
        <translation>燃放项超过了 %1 个的上限，或步骤超过了 %2 个的上限</translation>
    </message>
    <message>
        <source>the sheet has no cues</source>
        <translation>表中没有燃放项</translation>
    </message>
    <message>
        <source>no row could be read; %1</source>
        <translation>没有任何一行可以读取；%1</translation>
    </message>
    <message>
        <source>the sheet has no coordinates, so the places of the positions are guesses</source>
        <translation>表中没有坐标，因此各发射点的位置是推测的</translation>
    </message>
    <message>
        <source>identical cues that fire together are fanned out; their angles are guesses</source>
        <translation>同时燃放的相同燃放项已扇形展开；其角度是推测的</translation>
    </message>
    <message>
        <source>%1: %2, so it is not used</source>
        <translation>%1：%2，因此未使用</translation>
    </message>
    <message>
        <source>“%1” cannot be read</source>
        <translation>无法读取“%1”</translation>
    </message>
    <message>
        <source>the row has no time, so it is left out</source>
        <translation>此行没有时间，已略过</translation>
    </message>
    <message>
        <source>the cue is later than the limit of %1 hours, so it is left out</source>
        <translation>该燃放项晚于 %1 小时的上限，已略过</translation>
    </message>
    <message>
        <source>no column holds the time; a cue sheet needs a header row with “Time” and “Effect”</source>
        <translation>没有时间列；燃放表需要含有“Time”和“Effect”的标题行</translation>
    </message>
    <message>
        <source>no column holds the effect; a cue sheet needs a header row with “Time” and “Effect”</source>
        <translation>没有效果列；燃放表需要含有“Time”和“Effect”的标题行</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s), %1 long. A preview: it gives no safety distances. ≈ marks a guess.</source>
        <translation>
            <numerusform>%n 个燃放项，时长 %1。仅为预览：不提供安全距离。≈ 表示推测值。</numerusform>
        </translation>
    </message>
    <message>
        <source>Site plan</source>
        <translation>场地平面图</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>燃放项</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>each time must be later than the one before</source>
        <translation>每个时间都必须晚于前一个</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>没有这个文件</translation>
    </message>
    <message>
        <source>%1: %2. The plain sky stands in for the photo.</source>
        <translation>%1：%2。已用纯天空代替照片。</translation>
    </message>
    <message>
        <source>%1: %2. The photo has no foreground.</source>
        <translation>%1：%2。照片将没有前景。</translation>
    </message>
    <message>
        <source>Kamuro needs the program ffmpeg for music and video, and could not start it. Install ffmpeg and try again.</source>
        <translation>Kamuro 处理音乐和视频需要 ffmpeg 程序，但无法启动它。请安装 ffmpeg 后重试。</translation>
    </message>
    <message>
        <source>ffmpeg was stopped</source>
        <translation>ffmpeg 已被终止</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>the file has no sound track</source>
        <translation>文件没有音轨</translation>
    </message>
    <message>
        <source>this is not a sound or video file, or it is damaged</source>
        <translation>这不是音频或视频文件，或者文件已损坏</translation>
    </message>
    <message>
        <source>the file is damaged after %1 s (%2)</source>
        <translation>文件在 %1 秒之后已损坏（%2）</translation>
    </message>
    <message>
        <source>the file holds only silence</source>
        <translation>文件中只有静音</translation>
    </message>
    <message>
        <source>there is no room for the decoded music (%1)</source>
        <translation>没有空间存放解码后的音乐（%1）</translation>
    </message>
    <message>
        <source>the music is longer than the limit of %1 hours</source>
        <translation>音乐超过了 %1 小时的上限</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>No sound device was found.</source>
        <translation>未找到音频设备。</translation>
    </message>
    <message>
        <source>Test bang</source>
        <translation>测试爆响</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>During the show, Space pauses, the arrows seek, M mutes, B fades to black and Esc ends it.</source>
        <translation>表演期间，空格键暂停，方向键跳转，M 静音，B 淡出至黑屏，Esc 结束。</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>此屏幕</translation>
    </message>
    <message>
        <source>The usual device</source>
        <translation>默认设备</translation>
    </message>
    <message>
        <source>The start of the show</source>
        <translation>表演的开头</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>So that</source>
        <translation>使</translation>
    </message>
    <message>
        <source>falls at</source>
        <translation>正好落在</translation>
    </message>
    <message>
        <source>The show joins in at once, part of the way through.</source>
        <translation>表演将立即从中途开始。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Compose a first draft, or play and tap cues in with the keys 1 to 9</source>
        <translation>自动编排初稿，或边播放边用 1 至 9 键敲入燃放项</translation>
    </message>
    <message>
        <source>Drop in a song, or drag a preset here to add a cue</source>
        <translation>拖入一首歌曲，或将预设拖到此处以添加燃放项</translation>
    </message>
    <message>
        <source>Drag to move the playhead. Shift+drag marks a range</source>
        <translation>拖动可移动播放头。Shift+拖动可标出范围</translation>
    </message>
    <message>
        <source>The end of the show. Drag it; double-click to let it follow the cues and the music</source>
        <translation>表演的结尾。可拖动；双击可让它跟随燃放项和音乐</translation>
    </message>
    <message>
        <source>The preset “%1” in each of the cake’s %2 tubes.</source>
        <translation>组合烟花的 %2 个炮筒均使用预设“%1”。</translation>
    </message>
    <message>
        <source>A cake has at most %1 different shots, so the others are left out.</source>
        <translation>组合烟花最多有 %1 种不同效果，其余已省略。</translation>
    </message>
    <message>
        <source>The shells of a cake have one height and one lift time, so the first that are stated are used.</source>
        <translation>组合烟花中的礼花弹共用一个开爆高度和升空时间，因此采用最先给出的值。</translation>
    </message>
    <message>
        <source>The rows add up to %1, which is taken for the number of shots in place of %2.</source>
        <translation>各排合计为 %1，以此代替 %2 作为发数。</translation>
    </message>
    <message>
        <source>The shots do not fit a length of %1 s, and take %2 s.</source>
        <translation>各发与 %1 秒的时长不符，实际用时 %2 秒。</translation>
    </message>
    <message>
        <source>“%1” is taken for a size or a packing, and is not used.</source>
        <translation>“%1”按尺寸或包装规格理解，不予使用。</translation>
    </message>
    <message>
        <source>“%1” is taken for the number of shots, not for seconds.</source>
        <translation>“%1”按发数理解，而非秒数。</translation>
    </message>
    <message>
        <source>“%1” is taken for seconds, not for the number of shots.</source>
        <translation>“%1”按秒数理解，而非发数。</translation>
    </message>
    <message>
        <source>“%1” is taken for a length, not for the calibre.</source>
        <translation>“%1”按长度理解，而非口径。</translation>
    </message>
    <message>
        <source>“%1” is taken for the number of shots.</source>
        <translation>“%1”按发数理解。</translation>
    </message>
    <message>
        <source>“%1” is taken to give a calibre of %2 mm.</source>
        <translation>根据“%1”，口径按 %2 mm 理解。</translation>
    </message>
    <message>
        <source>“%1” is taken for the number of shots and their calibre.</source>
        <translation>“%1”按发数和口径理解。</translation>
    </message>
    <message>
        <source>There are several counts of shots, and the whole is taken to have %1.</source>
        <translation>文中有多个发数，总数按 %1 发理解。</translation>
    </message>
    <message>
        <source>“%1” is drawn as “%2”, the nearest that Kamuro has.</source>
        <translation>“%1”以 Kamuro 中最接近的“%2”绘制。</translation>
    </message>
    <message>
        <source>A %1 mm chain of %2 in %3 s</source>
        <translation>%1 mm 串联礼花弹，%3 秒内 %2 发</translation>
    </message>
    <message>
        <source>its links lead in a circle</source>
        <translation>其链接形成了循环</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>it would replace “%1”, which the show is made from; choose another name</source>
        <translation>这会替换表演所用的“%1”；请另选名称</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>该文件为只读</translation>
    </message>
    <message>
        <source>frames of an earlier sequence would stay in this one: %1; remove them, or choose another name</source>
        <translation>先前序列的帧会留在此序列中：%1；请删除它们或另选名称</translation>
    </message>
    <message>
        <source>its JSON would replace “%1”, which is not that of a sprite sheet; choose another name</source>
        <translation>其 JSON 会替换不属于精灵图的“%1”；请另选名称</translation>
    </message>
    <message>
        <source>there is no folder %1</source>
        <translation>文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>内存不足，无法生成图片</translation>
    </message>
    <message>
        <source>line %1: this is not Unicode text (not UTF-8); save it as UTF-8, or for a spreadsheet, paste its cells as a cue sheet or save it as “CSV UTF-8”</source>
        <translation>第 %1 行：这不是 Unicode（UTF-8）文本；请保存为 UTF-8；如果是电子表格，请将单元格粘贴为燃放表，或另存为“CSV UTF-8”</translation>
    </message>
    <message>
        <source>the heading “%1” names no unit that is known, so it is read as if it had none</source>
        <translation>标题“%1”中没有可识别的单位，因此按无单位读取</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>发数</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>串联</translation>
    </message>
    <message>
        <source>“%1” names no effect, so “%2” is fired</source>
        <translation>“%1”未指明效果，因此燃放“%2”</translation>
    </message>
    <message>
        <source>each of the %1 devices is taken for a whole chain, which is a guess</source>
        <translation>%1 个产品中的每一个都被视为一整串，这是推测</translation>
    </message>
    <message>
        <source>“%1” is a preset, so it keeps its own colours</source>
        <translation>“%1”是预设，因此保留其自身的颜色</translation>
    </message>
    <message>
        <source>“%1” is in bars and beats; set the ruler to seconds, and export the markers again</source>
        <translation>“%1”以小节和节拍表示；请将标尺设为秒，然后重新导出标记</translation>
    </message>
    <message>
        <source>the angles (%1) are not as many as the devices (%2), so they are used in turn</source>
        <translation>角度数（%1）与产品数量（%2）不符，因此轮流使用</translation>
    </message>
    <message>
        <source>the ignition is later than the burst, so it is not used</source>
        <translation>点火晚于开爆，因此未使用</translation>
    </message>
    <message>
        <source>the row is above the header, so it is left out</source>
        <translation>此行位于标题行之上，已略过</translation>
    </message>
    <message>
        <source>The sheet’s count of %1 shots is not used, as the effect has %2.</source>
        <translation>该效果有 %2 发，因此未使用表中的 %1 发。</translation>
    </message>
    <message>
        <source>It lasts the sheet’s %1 s, not the description’s %2 s.</source>
        <translation>时长取表中的 %1 秒，而非描述中的 %2 秒。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>the sheet has firing addresses, so “%1” is taken for the ignition; if it is the burst, change it in the review, or head it “Burst time”</source>
        <translation>表中有点火地址，因此“%1”被视为点火时间；如果它是开爆时间，请在检查窗口中更改，或将标题改为“Burst time”</translation>
    </message>
    <message>
        <source>these columns are not used: %1</source>
        <translation>以下各列未使用：%1</translation>
    </message>
    <message>
        <source>the row drives a DMX lamp, so it is not fired</source>
        <translation>此行控制 DMX 灯具，因此不燃放</translation>
    </message>
    <message>
        <source>the row has no channel and no cue, so it is not fired</source>
        <translation>此行没有通道和点火位，因此不燃放</translation>
    </message>
    <message>
        <source>“%1” is started by hand, so it is put after the script before it</source>
        <translation>“%1”由手动启动，因此排在前一个脚本之后</translation>
    </message>
    <message>
        <source>“%1” is a stretch of time, so it becomes a marker and is not fired</source>
        <translation>“%1”是一段时间，因此成为标记而不燃放</translation>
    </message>
    <message>
        <source>the heights of effects that have no lift are not used</source>
        <translation>不升空的效果，其高度未使用</translation>
    </message>
    <message>
        <source>the heights are read as metres, but look like feet; if they are, put “(ft)” in the heading</source>
        <translation>高度按米读取，但看起来像英尺；如果是，请在标题中加上“(ft)”</translation>
    </message>
    <message>
        <source>“%1” has other coordinates than before, and stays at the first</source>
        <translation>“%1”的坐标与之前不同，仍使用最初的坐标</translation>
    </message>
    <message>
        <source>the time “%1” is read as %2 s into the show, which is a guess; choose another reading in the review, or with %3</source>
        <translation>时间“%1”被读作表演开始后 %2 秒，这是推测；可在检查窗口中或用 %3 选择其他读法</translation>
    </message>
    <message>
        <source>“%1” names no unit, so it is taken to have that of the times; to change that, put a unit in the heading</source>
        <translation>“%1”没有单位，因此视为与时间的单位相同；如需更改，请在标题中写明单位</translation>
    </message>
    <message>
        <source>“%1” names no unit, so it is taken to be in seconds; to change that, put a unit in the heading</source>
        <translation>“%1”没有单位，因此视为秒；如需更改，请在标题中写明单位</translation>
    </message>
    <message>
        <source>“%1” is read as %2, with a mark for its thousands</source>
        <translation>“%1”被读作带千位分隔符的 %2</translation>
    </message>
    <message>
        <source>the sheet gives no frame rate, so %1 frames a second is a guess; choose another in the review, or with --frame-rate</source>
        <translation>表中未给出帧率，因此每秒 %1 帧是推测；可在检查窗口中或用 --frame-rate 另选</translation>
    </message>
    <message>
        <source>the times of day are counted from midnight, which is a guess; choose another reading in the review, or with --times clock</source>
        <translation>钟点时间从午夜起算，这是推测；可在检查窗口中或用 --times clock 选择其他读法</translation>
    </message>
    <message>
        <source>the times are read as times of day, and the show opens at %1; choose another reading in the review, or with --times</source>
        <translation>时间被读作钟点时间，表演于 %1 开始；可在检查窗口中或用 --times 选择其他读法</translation>
    </message>
    <message>
        <source>the show is taken to open at the timecode %1; choose another reading in the review, or with --times</source>
        <translation>表演被视为从时间码 %1 开始；可在检查窗口中或用 --times 选择其他读法</translation>
    </message>
    <message>
        <source>It keeps its own burn, not the sheet’s %1 s.</source>
        <translation>保留其自身的燃烧时间，而非表中的 %1 秒。</translation>
    </message>
    <message>
        <source>Its length is shorter than its lift, so all its shots leave at once.</source>
        <translation>其时长短于升空时间，因此各发同时发射。</translation>
    </message>
    <message>
        <source>the times, such as “%1”, look like fractions of a day; give the column a time format in the spreadsheet, and save it again</source>
        <translation>“%1”等时间看起来是一天的小数部分；请在电子表格中将该列设为时间格式，然后重新保存</translation>
    </message>
    <message>
        <source>the times, such as “%1”, look like milliseconds, but may be seconds or frames; choose in the review, or with --times milliseconds, --times seconds or --times frames</source>
        <translation>“%1”等时间看起来是毫秒，但也可能是秒或帧；请在检查窗口中选择，或使用 --times milliseconds、--times seconds 或 --times frames</translation>
    </message>
    <message>
        <source>the times, such as “%1”, look like times of day, but may be minutes and seconds; choose in the review, or with --times clock or --times seconds</source>
        <translation>“%1”等时间看起来是钟点时间，但也可能是分和秒；请在检查窗口中选择，或使用 --times clock 或 --times seconds</translation>
    </message>
    <message>
        <source>the times, such as “%1”, do not fit in a show as hours, minutes and seconds, and may be times of day or end in frames; choose in the review, or with --times clock, --times frames or --times seconds</source>
        <translation>“%1”等时间按时、分、秒读取时超出表演范围，可能是钟点时间或以帧结尾；请在检查窗口中选择，或使用 --times clock、--times frames 或 --times seconds</translation>
    </message>
    <message>
        <source>this ffmpeg has no encoder %1; these formats work: %2</source>
        <translation>此 ffmpeg 没有编码器 %1；可用的格式：%2</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Type one of those.</source>
        <translation>“%1”可能表示 %2 或 %3。请输入其中之一。</translation>
    </message>
    <message>
        <source>“%1” is not a time, such as 83.5, 1:23.5 or +2.</source>
        <translation>“%1”不是 83.5、1:23.5 或 +2 这样的时间。</translation>
    </message>
    <message>
        <source>“%1” is not a number, or a sum such as 120-15.</source>
        <translation>“%1”不是数字，也不是 120-15 这样的算式。</translation>
    </message>
    <message>
        <source>A show cannot have more cues than the limit of %1.</source>
        <translation>表演的燃放项不能超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>A show cannot have more markers than the limit of %1.</source>
        <translation>表演的标记不能超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>A show cannot have more positions than the limit of %1.</source>
        <translation>表演的发射点不能超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>A show cannot have more presets than the limit of %1.</source>
        <translation>表演的预设不能超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>Together, the presets have more layers than the limit of %1.</source>
        <translation>所有预设的图层总数超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>Together, the shapes have more points than the limit of %1.</source>
        <translation>所有形状的点数总和超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>Together, the cakes have more shots than the limit of %1.</source>
        <translation>所有组合烟花的总发数超过了 %1 发的上限。</translation>
    </message>
    <message>
        <source>“%1” is damaged: %2 s of it could not be read, and what follows comes that much early.</source>
        <translation>“%1”已损坏：其中 %2 秒无法读取，之后的内容会相应提前。</translation>
    </message>
    <message>
        <source>“%1” names other colours than its row does, so “%2” is fired</source>
        <translation>“%1”的颜色与所在行不同，因此燃放“%2”</translation>
    </message>
    <message>
        <source>“%1” is taken for the name of one position; to fire from several, give each a row</source>
        <translation>“%1”被视为一个发射点的名称；若要从多个发射点燃放，请各写一行</translation>
    </message>
    <message>
        <source>the time “%1” is written unlike the others, and is read as %2 s into the show; if that is wrong, write all times in one form</source>
        <translation>时间“%1”的写法与其他不同，被读作表演开始后 %2 秒；如有误，请用同一种格式书写所有时间</translation>
    </message>
    <message>
        <source>The tubes of each row are taken to fire together, in a narrow fan.</source>
        <translation>假定每排的发射筒同时发射，呈窄扇形。</translation>
    </message>
    <message>
        <source>“%1” is taken for %2 s.</source>
        <translation>“%1”被视为 %2 秒。</translation>
    </message>
    <message>
        <source>%1 cannot hold soft transparency. These can: %2</source>
        <translation>%1 无法保存半透明。以下格式可以：%2</translation>
    </message>
    <message>
        <source>A %1 cannot play more than %2 frames a second.</source>
        <translation>%1 每秒最多只能播放 %2 帧。</translation>
    </message>
    <message>
        <source>%1 needs even sizes, so the picture is padded to %2×%3.</source>
        <translation>%1 要求尺寸为偶数，因此画面被补齐到 %2×%3。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>%1 (Space)</source>
        <translation>%1 (空格)</translation>
    </message>
    <message>
        <source>Save photograph</source>
        <translation>保存照片</translation>
    </message>
    <message>
        <source>A few seconds draw whole bursts as lines. The exposure is automatic.</source>
        <translation>开启几秒即可把整朵烟花拍成线条。曝光是自动的。</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>前倾角</translation>
    </message>
    <message>
        <source>Height of the position</source>
        <translation>发射点高度</translation>
    </message>
    <message>
        <source>a position is under the ground or too high, so it is put at the nearest height that can be</source>
        <translation>有发射点位于地面以下或过高，已放到最接近的可用高度</translation>
    </message>
    <message>
        <source>%1 forward</source>
        <translation>前倾 %1</translation>
    </message>
    <message>
        <source>%1 back</source>
        <translation>后倾 %1</translation>
    </message>
    <message>
        <source>three numbers in [ ]</source>
        <translation>[ ] 中的三个数字</translation>
    </message>
    <message>
        <source>this show has no structure named “%1”</source>
        <translation>此表演中没有名为“%1”的构筑物</translation>
    </message>
    <message>
        <source>there are two keys at %1 s</source>
        <translation>%1 秒处有两个关键帧</translation>
    </message>
    <message>
        <source>the eye is under the ground</source>
        <translation>视点位于地面以下</translation>
    </message>
    <message>
        <source>the eye is on its target</source>
        <translation>视点与目标重合</translation>
    </message>
    <message>
        <source>The painted foreground is damaged, so the photo has none.</source>
        <translation>绘制的前景已损坏，因此照片没有前景。</translation>
    </message>
    <message>
        <source>A show cannot have more camera keys than the limit of %1.</source>
        <translation>表演的相机关键帧不能超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>A show cannot have more structures than the limit of %1.</source>
        <translation>表演的构筑物不能超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>Camera: %1.</source>
        <translation>相机：%1。</translation>
    </message>
    <message>
        <source>A structure needs a name.</source>
        <translation>构筑物需要名称。</translation>
    </message>
    <message>
        <source>A position stands on a structure that the show does not have.</source>
        <translation>有发射点位于表演中不存在的构筑物上。</translation>
    </message>
    <message>
        <source>↓ Audience</source>
        <translation>↓ 观众</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>Front left</source>
        <translation>前左</translation>
    </message>
    <message>
        <source>Front centre</source>
        <translation>前中</translation>
    </message>
    <message>
        <source>Front right</source>
        <translation>前右</translation>
    </message>
    <message>
        <source>Back left</source>
        <translation>后左</translation>
    </message>
    <message>
        <source>Back centre</source>
        <translation>后中</translation>
    </message>
    <message>
        <source>Back right</source>
        <translation>后右</translation>
    </message>
    <message>
        <source>High left</source>
        <translation>高处左</translation>
    </message>
    <message>
        <source>High centre</source>
        <translation>高处中</translation>
    </message>
    <message>
        <source>High right</source>
        <translation>高处右</translation>
    </message>
    <message>
        <source>The director films the show. Double-click to turn that into keys</source>
        <translation>导演正在拍摄表演。双击可转为关键帧</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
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
        <translation>形如 %1 的曲线</translation>
    </message>
    <message>
        <source>Ball of wool</source>
        <translation>毛线球</translation>
    </message>
    <message>
        <source>it is of glTF 1; save it as glTF 2</source>
        <translation>这是 glTF 1；请另存为 glTF 2</translation>
    </message>
    <message>
        <source>its buffer “%1” must be a file beside it</source>
        <translation>其缓冲区“%1”必须是同一文件夹中的文件</translation>
    </message>
    <message>
        <source>with its buffers it is larger than the limit of %1 MB</source>
        <translation>连同缓冲区超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>it has a point that is no number</source>
        <translation>其中有一个点不是数字</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>其中没有内容</translation>
    </message>
    <message>
        <source>the program kamuro-reader, which comes with Kamuro, could not be started</source>
        <translation>无法启动 Kamuro 附带的程序 kamuro-reader</translation>
    </message>
    <message>
        <source>it takes more than %1 seconds to read; simplify it</source>
        <translation>读取耗时超过 %1 秒；请将其简化</translation>
    </message>
    <message>
        <source>it has more triangles than the limit of %1</source>
        <translation>三角形数量超过了 %1 的上限</translation>
    </message>
    <message>
        <source>the model has no surface</source>
        <translation>模型没有表面</translation>
    </message>
    <message>
        <source>the model has no sharp edges</source>
        <translation>模型没有棱边</translation>
    </message>
    <message>
        <source>the file holds no marks with a time</source>
        <translation>文件中没有带时间的标记</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>A cake needs two cues at least.</source>
        <translation>组合烟花至少需要两个燃放项。</translation>
    </message>
    <message>
        <source>A cake stands at one position, and these cues are at several.</source>
        <translation>组合烟花只在一个发射点，而这些燃放项分布在多个发射点。</translation>
    </message>
    <message>
        <source>“%1” cannot be a shot of a cake.</source>
        <translation>“%1”不能作为组合烟花中的一发。</translation>
    </message>
    <message>
        <source>A cake cannot have more different shots than the limit of %1.</source>
        <translation>组合烟花中不同效果的数量不能超过上限 %1。</translation>
    </message>
    <message>
        <source>Add a colour to the palette.</source>
        <translation>请向调色板添加一种颜色。</translation>
    </message>
    <message>
        <source>The music is too quiet here, has no beats, or has your own cues all through it, so nothing was composed.</source>
        <translation>此处音乐太轻、没有节拍，或已排满你自己的燃放项，因此未编排任何内容。</translation>
    </message>
    <message>
        <source>No cue is selected.</source>
        <translation>未选中燃放项。</translation>
    </message>
    <message>
        <source>No position is selected. Select some in the plan first.</source>
        <translation>未选中发射点。请先在平面图中选择。</translation>
    </message>
    <message>
        <source>With “%1” the music would be longer than the limit of %2 hours.</source>
        <translation>加入“%1”后音乐会超过 %2 小时的上限。</translation>
    </message>
    <message>
        <source>The show would be longer than the limit of %1 hours.</source>
        <translation>表演会超过 %1 小时的上限。</translation>
    </message>
    <message>
        <source>These cues fire together, so there is nothing to stretch.</source>
        <translation>这些燃放项同时燃放，无法拉伸。</translation>
    </message>
    <message>
        <source>Put the playhead after the first of the selected cues.</source>
        <translation>请将播放头放在所选第一个燃放项之后。</translation>
    </message>
    <message>
        <source>The first of these cues would come before the show begins.</source>
        <translation>其中第一个燃放项会早于表演开始。</translation>
    </message>
    <message>
        <source>the file holds no patterns</source>
        <translation>文件中没有编排</translation>
    </message>
    <message>
        <source>a cue in a pattern moves with its block</source>
        <translation>编排中的燃放项随其块移动</translation>
    </message>
    <message>
        <source>a cue needs a &quot;preset&quot; or else a &quot;pattern&quot;</source>
        <translation>燃放项需要 &quot;preset&quot; 或 &quot;pattern&quot; 之一</translation>
    </message>
    <message>
        <source>this show has no pattern named “%1”</source>
        <translation>本表演中没有名为“%1”的编排</translation>
    </message>
    <message>
        <source>a block has none; its &quot;shift&quot; moves it</source>
        <translation>块没有此项；用它的 &quot;shift&quot; 来移动</translation>
    </message>
    <message>
        <source>Bar %1 has the beats 1 to %2.</source>
        <translation>第 %1 小节只有第 1 到 %2 拍。</translation>
    </message>
    <message>
        <source>“%1” is not a time, such as 83.5, 1:23.5, +2, or 17|3 for a bar and a beat.</source>
        <translation>“%1”不是时间；时间应如 83.5、1:23.5、+2，或表示小节和拍的 17|3。</translation>
    </message>
    <message>
        <source>The pattern “%1” would contain itself.</source>
        <translation>编排“%1”会包含它自己。</translation>
    </message>
    <message>
        <source>The pattern “%1” needs at least one cue.</source>
        <translation>编排“%1”至少需要一个燃放项。</translation>
    </message>
    <message>
        <source>In “%1”, patterns are nested deeper than the limit of %2.</source>
        <translation>“%1”中的编排嵌套超过了 %2 层的上限。</translation>
    </message>
    <message>
        <source>The pattern “%1” has more cues than the limit of %2.</source>
        <translation>编排“%1”的燃放项超过了上限 %2。</translation>
    </message>
    <message>
        <source>A pattern needs a name.</source>
        <translation>编排需要一个名称。</translation>
    </message>
    <message>
        <source>Together, the patterns have more cues than the limit of %1.</source>
        <translation>各编排的燃放项合计超过了上限 %1。</translation>
    </message>
    <message>
        <source>A block of “%1” would begin before the show does.</source>
        <translation>“%1”的一个块会早于表演开始。</translation>
    </message>
    <message>
        <source>A block of “%1” would end after the limit of %2 hours.</source>
        <translation>“%1”的一个块会在 %2 小时的上限之后结束。</translation>
    </message>
    <message>
        <source>With its patterns written out, the show would have more cues than the limit of %1.</source>
        <translation>展开编排后，表演的燃放项会超过上限 %1。</translation>
    </message>
    <message>
        <source>A show cannot have more patterns than the limit of %1.</source>
        <translation>表演的编排数不能超过上限 %1。</translation>
    </message>
    <message>
        <source>A show cannot have more songs than the limit of %1.</source>
        <translation>表演的歌曲数不能超过上限 %1。</translation>
    </message>
    <message>
        <source>A song needs a file.</source>
        <translation>歌曲需要一个文件。</translation>
    </message>
    <message>
        <source>Together, the songs have more beats than the limit of %1.</source>
        <translation>各歌曲的节拍合计超过了上限 %1。</translation>
    </message>
    <message>
        <source>A cue’s other colours must come in pairs.</source>
        <translation>燃放项的其他颜色必须成对出现。</translation>
    </message>
    <message>
        <source>A cue refers to a preset, a pattern, a position or a marker that the show does not have.</source>
        <translation>有燃放项引用了表演中不存在的预设、编排、发射点或标记。</translation>
    </message>
    <message>
        <source>In the pattern “%1”: %2</source>
        <translation>在编排“%1”中：%2</translation>
    </message>
    <message>
        <source>Too many cues have colours of their own. %1</source>
        <translation>使用自有颜色的燃放项过多。%1</translation>
    </message>
    <message>
        <source>“%1” could not be put in the trash (%2), so it was kept.</source>
        <translation>无法将“%1”移入回收站（%2），因此已保留。</translation>
    </message>
    <message>
        <source>The range must end after it starts.</source>
        <translation>范围的终点必须晚于起点。</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>复制表格</translation>
    </message>
    <message numerus="yes">
        <source>%Ln shot(s) in %1</source>
        <translation>
            <numerusform>%1 内共 %Ln 发</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Editing “%1”, which is used %n time(s). Click here or press Esc to finish</source>
        <translation>
            <numerusform>正在编辑“%1”，它被使用了 %n 次。点击此处或按 Esc 结束</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · doubtful beats</source>
        <translation>%1 · 节拍存疑</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>小节</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>编排</translation>
    </message>
    <message>
        <source>%1 at %2
Drag to move it, double-click to edit its pattern</source>
        <translation>%1，位于 %2
拖动可移动，双击可编辑其编排</translation>
    </message>
    <message>
        <source>%1 at %2
Drag to move it, Ctrl+drag to move its section, double-click to rename it</source>
        <translation>%1，位于 %2
拖动可移动，Ctrl+拖动可移动其段落，双击可重命名</translation>
    </message>
    <message>
        <source>Click to count seconds, or bars and beats</source>
        <translation>点击以切换按秒或按小节和拍计数</translation>
    </message>
    <message>
        <source>Drag an end to trim it; Ctrl+drag moves it. Songs that overlap crossfade</source>
        <translation>拖动一端可修剪；Ctrl+拖动可移动。重叠的歌曲会交叉淡化</translation>
    </message>
    <message>
        <source>Only videos, PNG frames and sprite sheets can loop.</source>
        <translation>只有视频、PNG 帧序列和精灵图可以循环。</translation>
    </message>
    <message>
        <source>%1 needs sizes that divide by four, so the picture is padded to %2×%3.</source>
        <translation>%1 要求尺寸能被 4 整除，因此画面被填充到 %2×%3。</translation>
    </message>
    <message>
        <source>“%1” does not burn steadily, as a fountain does, so it cannot loop.</source>
        <translation>“%1”不像喷泉那样稳定燃烧，因此无法循环。</translation>
    </message>
    <message>
        <source>The USD file would be up to %1, past the limit of %2. Export a shorter range, or fewer frames a second.</source>
        <translation>USD 文件可能达到 %1，超过 %2 的上限。请导出更短的范围，或降低帧率。</translation>
    </message>
    <message>
        <source>This desktop has no compositor, so an overlay would hide it. Turn on compositing in the window manager, or start a compositor such as picom.</source>
        <translation>此桌面没有合成器，叠加层会将其遮住。请在窗口管理器中开启合成，或启动 picom 等合成器。</translation>
    </message>
    <message>
        <source>End the overlay</source>
        <translation>结束叠加显示</translation>
    </message>
    <message>
        <source>The show starts at %1.</source>
        <translation>表演于 %1 开始。</translation>
    </message>
    <message>
        <source>You have no favourites yet. Star some in the Presets dock, or use the built-in ones.</source>
        <translation>还没有收藏。请在预设面板中加星，或使用内置预设。</translation>
    </message>
    <message>
        <source>This show has no presets yet. Use the built-in ones.</source>
        <translation>此表演还没有预设。请使用内置预设。</translation>
    </message>
    <message>
        <source>The show starts tomorrow at %1.</source>
        <translation>表演于明天 %1 开始。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s) must be lit up to %1 before the show starts: %2</source>
        <translation>
            <numerusform>%n 个燃放项须在表演开始前最多 %1 点火：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved, the show would be larger than the limit of %1 MB. Pictures, models and long texts take the most room.</source>
        <translation>保存后表演将超过 %1 MB 的上限。图片、模型和长文本最占空间。</translation>
    </message>
    <message>
        <source>rising beats with their times, such as %1</source>
        <translation>递增的节拍及其时间，如 %1</translation>
    </message>
    <message>
        <source>pairs of positions such as %1</source>
        <translation>成对的发射点，如 %1</translation>
    </message>
    <message>
        <source>Together, the mirrored and shifted blocks in patterns have more cues than the limit of %1.</source>
        <translation>编排中镜像和平移的块合计的燃放项超过了上限 %1。</translation>
    </message>
    <message>
        <source>A block’s own beats must be two at least, and rise.</source>
        <translation>块自己的节拍至少要有两个，且必须递增。</translation>
    </message>
    <message>
        <source>“%1” is there already. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>The show is overloaded between %1 and %2, so some of its shots are left out.</source>
        <translation>表演在 %1 到 %2 之间超载，部分燃放会被略去。</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s) will go too.</source>
        <translation>
            <numerusform>%n 个燃放项也将被删除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pattern(s) will lose cues.</source>
        <translation>
            <numerusform>%n 个编排将失去燃放项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>It must be lit before the show starts</source>
        <translation>须在表演开始前点火</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Kamuro takes this for “%1”, and cannot use it here; save a picture as SVG, PNG or JPEG, a model as GLB, OBJ or STL, and a cue sheet as XLSX or “CSV UTF-8”</source>
        <translation>Kamuro 认为这是“%1”，无法在此使用；请将图片存为 SVG、PNG 或 JPEG，模型存为 GLB、OBJ 或 STL，燃放表存为 XLSX 或“CSV UTF-8”</translation>
    </message>
    <message>
        <source>this is a workbook that Kamuro cannot read here; save it as XLSX or “CSV UTF-8”, or copy its cells and paste them as a cue sheet</source>
        <translation>这是 Kamuro 在此无法读取的工作簿；请存为 XLSX 或“CSV UTF-8”，或复制其单元格并粘贴为燃放表</translation>
    </message>
    <message>
        <source>of the workbook’s sheets, “%1” is read; open it in the editor to choose another</source>
        <translation>读取的是工作簿中的工作表“%1”；如需选择其他工作表，请在编辑器中打开</translation>
    </message>
    <message>
        <source>it is named like an Excel workbook, but is none; save it as XLSX or “CSV UTF-8”</source>
        <translation>文件名像 Excel 工作簿，但实际不是；请存为 XLSX 或“CSV UTF-8”</translation>
    </message>
    <message>
        <source>the workbook has no cells</source>
        <translation>工作簿中没有单元格</translation>
    </message>
    <message>
        <source>the workbook unpacks to too much; keep only the sheet with the cues</source>
        <translation>工作簿解压后过大；请只保留含燃放项的工作表</translation>
    </message>
    <message>
        <source>it is taken for an Excel workbook, but is damaged; save it again</source>
        <translation>它被视为 Excel 工作簿，但已损坏；请重新保存</translation>
    </message>
    <message>
        <source>the file ends %1 s before the show’s song does</source>
        <translation>文件比表演中的歌曲早 %1 秒结束</translation>
    </message>
    <message>
        <source>its mesh is packed with %1, which Kamuro cannot unpack; export it without compression or quantisation</source>
        <translation>其网格使用 %1 压缩，Kamuro 无法解开；请在不压缩、不量化的情况下导出</translation>
    </message>
    <message>
        <source>it could not be read as %1. It may be damaged, need too much memory, or use a part of that format that Kamuro lacks; export it as a plain STL or GLB</source>
        <translation>无法按 %1 读取。它可能已损坏、需要过多内存，或使用了 Kamuro 不支持的格式特性；请导出为普通的 STL 或 GLB</translation>
    </message>
    <message>
        <source>this is not a picture that Kamuro can read; save it as PNG or JPEG</source>
        <translation>这不是 Kamuro 能读取的图片；请存为 PNG 或 JPEG</translation>
    </message>
    <message>
        <source>the text “%1” is left out, as it follows a path or fills a frame; convert it to outlines</source>
        <translation>文字“%1”沿路径排列或填入文本框，因此被略去；请将其转换为轮廓</translation>
    </message>
    <message>
        <source>it is taken for a packed SVG, but is damaged or unpacks to too much</source>
        <translation>它被视为压缩的 SVG，但已损坏或解压后过大</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>中心线</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Stipple</source>
        <translation>点画</translation>
    </message>
    <message>
        <source>Where the stars stand</source>
        <translation>星点的位置</translation>
    </message>
    <message>
        <source>its formulas were saved without their values; open it in a spreadsheet program and save it again</source>
        <translation>其公式保存时不含数值；请在电子表格程序中打开并重新保存</translation>
    </message>
    <message>
        <source>it is a slicer’s project, which keeps its parts apart; export the model as an STL</source>
        <translation>这是切片软件的项目，各部件分开保存；请将模型导出为 STL</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short, needs too much memory, or is of a kind that Kamuro lacks; save it as a plain PNG or JPEG</source>
        <translation>图片已损坏、不完整、需要过多内存，或属于 Kamuro 不支持的类型；请存为普通的 PNG 或 JPEG</translation>
    </message>
    <message>
        <source>a picture inside it is left out; embed that as PNG or JPEG</source>
        <translation>其中嵌入的一张图片被略去；请以 PNG 或 JPEG 嵌入</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Preset and layers</source>
        <translation>预设与图层</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>燃放项</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>发射点</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表演</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Paste a cue sheet…</source>
        <translation>粘贴燃放表(&amp;P)…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Export the cue sheet as &amp;CSV…</source>
        <translation>将燃放表导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>Export the cue sheet as PDF, to prin&amp;t…</source>
        <translation>将燃放表导出为 PDF 以便打印(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>预设(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>排列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>音乐(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>表演(&amp;S)</translation>
    </message>
    <message>
        <source>Pla&amp;y or pause</source>
        <translation>播放或暂停(&amp;Y)</translation>
    </message>
    <message>
        <source>Move the playhea&amp;d</source>
        <translation>移动播放头(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速度(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;ite</source>
        <translation>场地(&amp;I)</translation>
    </message>
    <message>
        <source>C&amp;amera</source>
        <translation>相机(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间线(&amp;T)</translation>
    </message>
    <message>
        <source>Go t&amp;o</source>
        <translation>转到(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Add cue</source>
        <translation>添加燃放项</translation>
    </message>
    <message>
        <source>Place pattern</source>
        <translation>放置编排</translation>
    </message>
    <message>
        <source>Add countdown</source>
        <translation>添加倒计时</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Move cues</source>
        <translation>移动燃放项</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n cue(s)</source>
        <translation>
            <numerusform>删除 %n 个燃放项</numerusform>
        </translation>
    </message>
    <message>
        <source>Change preset</source>
        <translation>更改预设</translation>
    </message>
    <message>
        <source>Make unique</source>
        <translation>设为独立</translation>
    </message>
    <message>
        <source>A preset needs a name.</source>
        <translation>预设需要一个名称。</translation>
    </message>
    <message>
        <source>There is already a preset named “%1”.</source>
        <translation>已有名为“%1”的预设。</translation>
    </message>
    <message>
        <source>There is already a pattern named “%1”.</source>
        <translation>已有名为“%1”的编排。</translation>
    </message>
    <message>
        <source>There is already a position named “%1”.</source>
        <translation>已有名为“%1”的发射点。</translation>
    </message>
    <message>
        <source>There is already a structure named “%1”.</source>
        <translation>已有名为“%1”的构筑物。</translation>
    </message>
    <message>
        <source>Add to the show</source>
        <translation>加入表演</translation>
    </message>
    <message>
        <source>Colour and stars</source>
        <translation>颜色与亮珠</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>平面图</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>搜索(&amp;S)…</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Shape and colour one firework</source>
        <translation>设计一枚烟花的形状和颜色</translation>
    </message>
    <message>
        <source>Put fireworks on the timeline</source>
        <translation>将烟花放到时间线上</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Set the positions, the scene and the camera</source>
        <translation>设置发射点、场景和相机</translation>
    </message>
    <message>
        <source>from %1 to %2 more stars are alive than the limit of %3</source>
        <translation>从 %1 到 %2，燃烧中的亮珠超过上限 %3</translation>
    </message>
    <message>
        <source>from %1 to %2 the stars need more points of path than the limit of %3; fire fewer at once, above all of those that wriggle, spin or hang on springs</source>
        <translation>从 %1 到 %2，亮珠所需的轨迹点超过上限 %3；请减少同时燃放的数量，尤其是游动、旋转或受弹簧牵引的亮珠</translation>
    </message>
    <message>
        <source>There are no frames: the show ends at %1.</source>
        <translation>没有任何帧：表演在 %1 结束。</translation>
    </message>
    <message>
        <source>the old file could not be set aside</source>
        <translation>无法将旧文件移到一旁</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1（未保存）</translation>
    </message>
    <message>
        <source>The finished export is kept in %1</source>
        <translation>已完成的导出保留在 %1</translation>
    </message>
    <message>
        <source>Drawing the contact sheet…</source>
        <translation>正在绘制缩略图总览…</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>缩略图总览</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>我的预设包</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>A pack needs a name.</source>
        <translation>预设包需要名称。</translation>
    </message>
    <message>
        <source>Import a pack</source>
        <translation>导入预设包</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，作者：%2</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation>重置视图</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Select by</source>
        <translation>按条件选择</translation>
    </message>
    <message>
        <source>Type words, such as: gold 150 -left</source>
        <translation>输入词语，例如：金 150 -左</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message numerus="yes">
        <source>%n matching cue(s)</source>
        <translation>
            <numerusform>%n 个匹配的燃放项</numerusform>
        </translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Real flames</source>
        <translation>真实焰色</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Hex code</source>
        <translation>十六进制代码</translation>
    </message>
    <message>
        <source>A hex code, or an English name such as “orange”</source>
        <translation>十六进制代码，或“orange”等英文名称</translation>
    </message>
    <message>
        <source>This show’s palette</source>
        <translation>本表演的调色板</translation>
    </message>
    <message>
        <source>Add this colour to the show’s palette</source>
        <translation>将此颜色加入表演的调色板</translation>
    </message>
    <message>
        <source>%1. Right-click to take it out of the palette</source>
        <translation>%1。右键单击可将其移出调色板</translation>
    </message>
    <message>
        <source>Change the palette</source>
        <translation>更改调色板</translation>
    </message>
    <message>
        <source>Camera key</source>
        <translation>相机关键帧</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>歌曲</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>构筑物</translation>
    </message>
    <message>
        <source>Double-click to edit its preset</source>
        <translation>双击可编辑其预设</translation>
    </message>
    <message>
        <source>A cut at %1
Drag to move it</source>
        <translation>%1 处的切换
拖动可移动</translation>
    </message>
    <message>
        <source>A camera key at %1
Drag to move it</source>
        <translation>%1 处的相机关键帧
拖动可移动</translation>
    </message>
    <message>
        <source>Drag to enlarge the waveform</source>
        <translation>拖动以放大波形</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>品红</translation>
    </message>
    <message numerus="yes">
        <source>%n preset(s) go into one file, with this contact sheet. Ctrl and a click selects more.</source>
        <translation>
            <numerusform>%n 个预设将与此缩略图总览一起存入一个文件。按住 Ctrl 单击可选择更多。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add child layer</source>
        <translation>添加子图层</translation>
    </message>
    <message>
        <source>Add morph</source>
        <translation>添加变形</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>创建图层副本</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>each key must be later than the one before, but %1 follows %2</source>
        <translation>每个关键帧必须晚于前一个，但 %2 之后是 %1</translation>
    </message>
    <message>
        <source>there are more morphs than the limit of %1</source>
        <translation>变形数超过上限 %1</translation>
    </message>
    <message>
        <source>morph %1: %2</source>
        <translation>变形 %1：%2</translation>
    </message>
    <message>
        <source>the stars that wriggle, spin, morph, are animated or hang on springs need %1 points of path, past the limit of %2; use fewer, or burn them shorter</source>
        <translation>蠕动、旋转、变形、带动画或挂在弹簧上的亮珠需要 %1 个路径点，超过上限 %2；请减少数量或缩短燃烧时间</translation>
    </message>
    <message>
        <source>No position is in a group named “%1”.</source>
        <translation>名为“%1”的分组中没有位置。</translation>
    </message>
    <message>
        <source>no position is in a group named “%1”</source>
        <translation>名为“%1”的分组中没有位置</translation>
    </message>
    <message>
        <source>the group “%1” is there twice</source>
        <translation>分组“%1”出现了两次</translation>
    </message>
    <message>
        <source>Marker and section</source>
        <translation>标记与段落</translation>
    </message>
    <message>
        <source>Its group may fire</source>
        <translation>其分组可以燃放</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>“%1” has no price, so a budget cannot be kept. Give the largest calibre a price in the summary.</source>
        <translation>“%1”没有价格，无法控制预算。请在汇总中为最大口径设置价格。</translation>
    </message>
    <message>
        <source>The cues that are kept are over the limit already.</source>
        <translation>保留的燃放项已经超出上限。</translation>
    </message>
    <message>
        <source>These cues are not all in the same set.</source>
        <translation>这些燃放项不在同一个组合中。</translation>
    </message>
    <message>
        <source>Proposal for a fireworks display</source>
        <translation>烟花表演方案</translation>
    </message>
    <message>
        <source>Largest calibre</source>
        <translation>最大口径</translation>
    </message>
    <message>
        <source>Cost, in part</source>
        <translation>费用（部分）</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>The course of the show</source>
        <translation>表演流程</translation>
    </message>
    <message>
        <source>The show has no cues to propose.</source>
        <translation>表演中没有可用于方案书的燃放项。</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>段落</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Only an MP4 can be given a size in megabytes.</source>
        <translation>只有 MP4 可以指定兆字节大小。</translation>
    </message>
    <message>
        <source>A video of this length needs %1 MB at least.</source>
        <translation>此长度的视频至少需要 %1 MB。</translation>
    </message>
    <message>
        <source>The set “%1” is left out.</source>
        <translation>不包含组合“%1”。</translation>
    </message>
    <message>
        <source>the video could not be made that small</source>
        <translation>无法把视频压到这么小</translation>
    </message>
    <message>
        <source>this is no PNG of up to 1024 pixels a side</source>
        <translation>这不是每边不超过 1024 像素的 PNG</translation>
    </message>
    <message>
        <source>a set needs a name of its own</source>
        <translation>组合需要唯一的名称</translation>
    </message>
    <message>
        <source>this show has no set named “%1”</source>
        <translation>此表演没有名为“%1”的组合</translation>
    </message>
    <message>
        <source>a view needs a name of its own</source>
        <translation>视点需要唯一的名称</translation>
    </message>
    <message>
        <source>A show cannot have more than %1 of these.</source>
        <translation>一场表演最多只能有 %1 个。</translation>
    </message>
    <message>
        <source>Shells over</source>
        <translation>礼花弹大于</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>Change prices</source>
        <translation>更改价格</translation>
    </message>
    <message>
        <source>“%1” is no price.</source>
        <translation>“%1”不是价格。</translation>
    </message>
    <message numerus="yes">
        <source>%n cue(s) have no price yet, and are not in the cost.</source>
        <translation>
            <numerusform>%n 个燃放项还没有价格，未计入费用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Patterns are written out, and each shot of a cake counts. A price holds for smaller calibres too, until they have their own.</source>
        <translation>图案已展开，组合烟花按每发计数。较小口径在单独定价之前沿用此价格。</translation>
    </message>
    <message>
        <source>Price of a shot</source>
        <translation>每发价格</translation>
    </message>
    <message>
        <source>By calibre</source>
        <translation>按口径</translation>
    </message>
    <message>
        <source>By section</source>
        <translation>按段落</translation>
    </message>
    <message>
        <source>Type how far right, up and forward it is, such as 160; 12; 350</source>
        <translation>输入向右、向上和向前的距离，例如 160; 12; 350</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Drag to move it</source>
        <translation>拖动以移动</translation>
    </message>
    <message>
        <source>all cues in no set</source>
        <translation>所有不属于组合的燃放项</translation>
    </message>
    <message>
        <source>Muted: %1</source>
        <translation>已静音：%1</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>无价格</translation>
    </message>
    <message>
        <source>this calibre has a price already</source>
        <translation>此口径已有价格</translation>
    </message>
    <message>
        <source>“%1” is the name of a camera mode</source>
        <translation>“%1”是摄像机模式的名称</translation>
    </message>
    <message>
        <source>That would change the set “%1”, which is locked.</source>
        <translation>这会改变已锁定的组合“%1”。</translation>
    </message>
    <message>
        <source>This section has no cues.</source>
        <translation>此段落没有燃放项。</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>观众</translation>
    </message>
    <message>
        <source>a layer with morphs must be no child, face the audience, fly freely, and have its stars leave at once from one point</source>
        <translation>带变形的图层不能是子图层，必须面向观众、自由飞行，且亮珠从一点同时发出</translation>
    </message>
    <message>
        <source>a view cannot stop filming before it starts</source>
        <translation>视点的拍摄结束时间不能早于开始时间</translation>
    </message>
    <message>
        <source>Windows does not allow the name “%1”</source>
        <translation>Windows 不允许使用名称“%1”</translation>
    </message>
    <message>
        <source>another program has it open; close it there, or choose another name</source>
        <translation>另一个程序正在使用它；请在那里关闭它，或换一个名称</translation>
    </message>
    <message>
        <source>its element &lt;%1&gt; is left out on this system; save the picture as PNG if it looks wrong</source>
        <translation>在此系统上会略去其中的 &lt;%1&gt; 元素；如果图片看起来不对，请将其另存为 PNG</translation>
    </message>
    <message>
        <source>“%1” is in a network folder, which Kamuro does not open unasked; put the file beside the show, or give that folder a drive letter</source>
        <translation>“%1”位于网络文件夹中，Kamuro 不会擅自打开；请把该文件放到表演旁边，或为该文件夹分配盘符</translation>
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
        <translation>速度，用于慢动作</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Double-click to type a time</source>
        <translation>双击以输入时间</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The bar and the beat</source>
        <translation>小节和拍</translation>
    </message>
</context>
<context>
    <name>kamuro::VariationsDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Variation %1</source>
        <translation>变体 %1</translation>
    </message>
    <message>
        <source>&amp;Nine others</source>
        <translation>换九个(&amp;N)</translation>
    </message>
    <message>
        <source>Click one to take it and to breed from it.</source>
        <translation>单击一个即可采用，并由它衍生新的变体。</translation>
    </message>
    <message>
        <source>Take a variation</source>
        <translation>采用变体</translation>
    </message>
</context>
<context>
    <name>kamuro::ViewList</name>
    <message>
        <source>Remove this view</source>
        <translation>删除此视点</translation>
    </message>
    <message>
        <source>Named views</source>
        <translation>命名视点</translation>
    </message>
    <message>
        <source>No named views</source>
        <translation>没有命名视点</translation>
    </message>
    <message>
        <source>Add a view</source>
        <translation>添加视点</translation>
    </message>
    <message>
        <source>Remove view</source>
        <translation>删除视点</translation>
    </message>
    <message>
        <source>My view</source>
        <translation>我的视点</translation>
    </message>
</context>
</TS>
