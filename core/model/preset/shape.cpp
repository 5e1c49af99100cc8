#include "core/model/preset/shape.h"

#include "core/base/limits.h"

namespace kamuro {
namespace {

template <class F>
void addForm(Fields<Shape>& table, Fields<F> fields, Section section = Section::Shape)
{
    for (Field<F>& entry : fields)
        entry.section = section;
    addPart(table, QString(), fields, [](auto& shape) { return std::get_if<F>(&shape.form); });
}

void addCurves(Fields<Shape>& table)
{
    using namespace form;
    addForm<Ellipse>(table,
                     {field("ratio", &Ellipse::ratio, kind::Number{{0.05, 20}, Unit::Fraction, 0, {0.1, 1}},
                            QT_TRANSLATE_NOOP("Field", "Height"),
                            QT_TRANSLATE_NOOP("Field", "The ellipse's height over its width"))
                          .withHandle()});
    addForm<Rose>(table, {field("petals", &Rose::petals, kind::Count{{1, 64}, {2, 12}},
                                QT_TRANSLATE_NOOP("Field", "Petals"),
                                QT_TRANSLATE_NOOP("Field", "How many petals; the first points right"))
                              .withHandle(),
                          field("width", &Rose::width, kind::Number{{0.3, 3}, Unit::Fraction, 0, {0.4, 2.5}},
                                QT_TRANSLATE_NOOP("Field", "Petal width"),
                                QT_TRANSLATE_NOOP("Field", "How broad each petal is"))});
    addForm<DoubleRing>(
        table,
        {field("ratio", &DoubleRing::ratio, kind::Number{{0.05, 1}, Unit::Fraction, 0, {0.1, 1}},
               QT_TRANSLATE_NOOP("Field", "Inner size"),
               QT_TRANSLATE_NOOP("Field", "The inner ring's diameter over the outer ring's"))
             .withHandle(),
         field("innerColor", &DoubleRing::innerColor, kind::Color{},
               QT_TRANSLATE_NOOP("Field", "Inner colour"),
               QT_TRANSLATE_NOOP("Field", "The colour of the inner ring")),
         field("innerTilt", &DoubleRing::innerTilt, kind::Number{{-90, 90}, Unit::Degrees, 0, {-90, 90}},
               QT_TRANSLATE_NOOP("Field", "Inner tilt"),
               QT_TRANSLATE_NOOP("Field", "The angle between the two rings"))});
}

void addMoreCurves(Fields<Shape>& table)
{
    using namespace form;
    const kind::Number turns{{0.25, 30}, Unit::None, 1, {0.5, 8}};
    const kind::Number exponent{{0.1, 100}, Unit::None, 1, {0.2, 20}};
    addForm<Star>(
        table,
        {field("points", &Star::points, kind::Count{{2, 64}, {3, 12}}, QT_TRANSLATE_NOOP("Field", "Points"),
               QT_TRANSLATE_NOOP("Field", "How many points the star has; the first is at the top"))
             .withHandle(),
         field("ratio", &Star::ratio, kind::Number{{0.05, 1}, Unit::Fraction, 0, {0.1, 0.9}},
               QT_TRANSLATE_NOOP("Field", "Inner size"),
               QT_TRANSLATE_NOOP("Field", "How far out the notches are, beside the points"))});
    addForm<Polygon>(table, {field("sides", &Polygon::sides, kind::Count{{3, 12}, {3, 12}},
                                   QT_TRANSLATE_NOOP("Field", "Sides"),
                                   QT_TRANSLATE_NOOP("Field", "How many sides; a corner is at the top"))
                                 .withHandle()});
    addForm<Spiral>(
        table, {field("turns", &Spiral::turns, turns, QT_TRANSLATE_NOOP("Field", "Turns"),
                      QT_TRANSLATE_NOOP("Field", "How often each arm winds round"))
                    .withHandle(),
                field("arms", &Spiral::arms, kind::Count{{1, 16}, {1, 8}}, QT_TRANSLATE_NOOP("Field", "Arms"),
                      QT_TRANSLATE_NOOP("Field", "How many arms leave the centre"))});
    addForm<Helix>(table, {field("turns", &Helix::turns, turns, QT_TRANSLATE_NOOP("Field", "Turns"),
                                 QT_TRANSLATE_NOOP("Field", "How often it winds round its upright axis"))
                               .withHandle(),
                           field("ratio", &Helix::ratio, kind::Number{{0.05, 5}, Unit::Fraction, 0, {0.1, 1}},
                                 QT_TRANSLATE_NOOP("Field", "Width"),
                                 QT_TRANSLATE_NOOP("Field", "The helix's width over its height"))});
    addForm<Superformula>(
        table,
        {field("m", &Superformula::m, kind::Count{{1, 40}, {2, 16}}, QT_TRANSLATE_NOOP("Field", "Lobes"),
               QT_TRANSLATE_NOOP("Field", "The superformula's m: how often the pattern repeats"))
             .withHandle(),
         field("n1", &Superformula::n1, exponent, QT_TRANSLATE_NOOP("Field", "Roundness"),
               QT_TRANSLATE_NOOP("Field", "The superformula's n1: more is nearer a circle")),
         field("n2", &Superformula::n2, exponent, QT_TRANSLATE_NOOP("Field", "Cosine power"),
               QT_TRANSLATE_NOOP("Field", "The superformula's n2")),
         field("n3", &Superformula::n3, exponent, QT_TRANSLATE_NOOP("Field", "Sine power"),
               QT_TRANSLATE_NOOP("Field", "The superformula's n3"))});
}

void addSolids(Fields<Shape>& table)
{
    addForm<form::Torus>(
        table, {field("ratio", &form::Torus::ratio, kind::Number{{0.05, 0.5}, Unit::Fraction, 0, {0.1, 0.5}},
                      QT_TRANSLATE_NOOP("Field", "Tube"),
                      QT_TRANSLATE_NOOP("Field", "The thickness of the torus's tube over its whole width"))});
}

void addClouds(Fields<Shape>& table)
{
    using namespace form;
    const kind::Number depth{{0, 1}, Unit::Fraction, 0, {0, 1}};
    const char* label = QT_TRANSLATE_NOOP("Field", "Fill");
    const char* tooltip =
        QT_TRANSLATE_NOOP("Field", "At 0 all stars fly the whole way; at 100% they fill the shape");
    addForm<Sphere>(table, {field("depth", &Sphere::depth, depth, label, tooltip)});
    addForm<Cone>(table,
                  {field("angle", &Cone::angle, kind::Number{{0, 360}, Unit::Degrees, 0, {0, 180}},
                         QT_TRANSLATE_NOOP("Field", "Opening"),
                         QT_TRANSLATE_NOOP("Field", "The angle from one side of the spray to the other"))
                       .withHandle(),
                   field("depth", &Cone::depth, depth, label, tooltip)});
}

/// The studio has its own controls for these.
void addGridShapes(Fields<Shape>& table)
{
    using namespace form;
    const kind::Text formula{limits::formulaLength};
    const kind::Number bound{{-1000, 1000}, Unit::None, 3, {}};
    const kind::Choice coordinates{
        {{Coordinates::Polar, "polar", QT_TRANSLATE_NOOP("Field", "r(θ)")},
         {Coordinates::Cartesian, "cartesian", QT_TRANSLATE_NOOP("Field", "x(t), y(t)")}}};
    addForm<Formula>(
        table,
        {field("r", &Formula::r, formula, QT_TRANSLATE_NOOP("Field", "r(θ)"),
               QT_TRANSLATE_NOOP("Field", "The distance from the centre at each angle")),
         field("x", &Formula::x, formula, QT_TRANSLATE_NOOP("Field", "x(t)"),
               QT_TRANSLATE_NOOP("Field", "How far to the right each point is")),
         field("y", &Formula::y, formula, QT_TRANSLATE_NOOP("Field", "y(t)"),
               QT_TRANSLATE_NOOP("Field", "How high each point is")),
         field("z", &Formula::z, formula, QT_TRANSLATE_NOOP("Field", "z(t)"),
               QT_TRANSLATE_NOOP("Field",
                                 "How far toward the audience each point is; without it the curve is flat")),
         field("coordinates", &Formula::coordinates, coordinates, QT_TRANSLATE_NOOP("Field", "Coordinates"),
               QT_TRANSLATE_NOOP("Field", "Whether r is used, or x and y"),
               [](const Formula& own, const Preset&) {
                   return own.x.isEmpty() && own.y.isEmpty() ? Coordinates::Polar : Coordinates::Cartesian;
               }),
         field("from", &Formula::from, bound, QT_TRANSLATE_NOOP("Field", "From"),
               QT_TRANSLATE_NOOP("Field", "The first θ or t, in radians")),
         field("to", &Formula::to, bound, QT_TRANSLATE_NOOP("Field", "To"),
               QT_TRANSLATE_NOOP("Field", "The last θ or t, in radians")),
         field("sliders", &Formula::sliders, kind::Letters{}, QT_TRANSLATE_NOOP("Field", "Sliders"),
               QT_TRANSLATE_NOOP("Field", "The value of each other letter; 1 where none is given"))},
        Section::Elsewhere);
    addForm<Drawing>(
        table,
        {field("strokes", &Drawing::strokes, kind::Lines{}, QT_TRANSLATE_NOOP("Field", "Strokes"),
               QT_TRANSLATE_NOOP("Field", "The lines as they were drawn")),
         field("symmetry", &Drawing::symmetry, kind::Count{{1, 24}, {1, 12}},
               QT_TRANSLATE_NOOP("Field", "Symmetry"),
               QT_TRANSLATE_NOOP("Field", "How often the strokes repeat round the centre")),
         field("mirror", &Drawing::mirror, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Mirror"),
               QT_TRANSLATE_NOOP("Field", "Mirrors the strokes from left to right"))},
        Section::Elsewhere);
}

void addTracedShapes(Fields<Shape>& table)
{
    using namespace form;
    const char* filled = QT_TRANSLATE_NOOP("Field", "Filled");
    const char* filledTip = QT_TRANSLATE_NOOP("Field", "Stars cover the whole area, not only its outline");
    const char* outline = QT_TRANSLATE_NOOP("Field", "Outline");
    const char* outlineTip =
        QT_TRANSLATE_NOOP("Field", "The traced lines, so that the shape needs no font or file");
    const char* source = QT_TRANSLATE_NOOP("Field", "Source");
    const char* sourceTip =
        QT_TRANSLATE_NOOP("Field", "The name of the file that was traced; it is never opened again");
    addForm<Text>(
        table,
        {field("text", &Text::text, kind::Text{limits::textLength}, QT_TRANSLATE_NOOP("Field", "Text"),
               QT_TRANSLATE_NOOP("Field", "What the stars spell, on one line or several")),
         field("font", &Text::font, kind::Text{limits::nameLength}, QT_TRANSLATE_NOOP("Field", "Font"),
               QT_TRANSLATE_NOOP("Field", "The font's family; without one, the system's")),
         field("bold", &Text::bold, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Bold"),
               QT_TRANSLATE_NOOP("Field", "Uses the font's bold face")),
         field("filled", &Text::filled, kind::Toggle{}, filled, filledTip),
         field("centreLines", &Text::centreLines, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Centre lines"),
               QT_TRANSLATE_NOOP("Field", "One line of stars runs along the middle of each stroke")),
         field("fit", &Text::fit, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Fit"),
               QT_TRANSLATE_NOOP(
                   "Field",
                   "Breaks a long line, and keeps an automatic diameter inside the figure around the text")),
         field("outline", &Text::outline, kind::Lines{}, outline, outlineTip),
         field("traced", &Text::traced, kind::Text{limits::formulaLength},
               QT_TRANSLATE_NOOP("Field", "Traced from"),
               QT_TRANSLATE_NOOP(
                   "Field", "What the outline shows; it is traced again when the text or the font differs"))},
        Section::Elsewhere);
    addForm<Picture>(table,
                     {field("source", &Picture::source, kind::Text{limits::formulaLength}, source, sourceTip),
                      field("filled", &Picture::filled, kind::Toggle{}, filled, filledTip),
                      field("outline", &Picture::outline, kind::Lines{}, outline, outlineTip)},
                     Section::Elsewhere);
    addForm<Model>(
        table,
        {field("source", &Model::source, kind::Text{limits::formulaLength}, source, sourceTip),
         field("filled", &Model::filled, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Surface"),
               QT_TRANSLATE_NOOP("Field", "Stars cover the model's surface, in place of its lines")),
         field("edges", &Model::edges, kind::Lines{}, QT_TRANSLATE_NOOP("Field", "Edges"),
               QT_TRANSLATE_NOOP("Field", "The model's sharp edges, or a drawing of it from the front")),
         field("surface", &Model::surface, kind::Lines{}, QT_TRANSLATE_NOOP("Field", "Surface points"),
               QT_TRANSLATE_NOOP("Field",
                                 "Points on the model's surface; the stars take them from the first on"))},
        Section::Elsewhere);
}

bool canTurn(const Shape& shape)
{
    return !shape.is<form::Sphere>();
}

void addOrientation(Fields<Shape>& table)
{
    const kind::Choice bodies{{{Body::Flat, "flat", QT_TRANSLATE_NOOP("Field", "Flat")},
                               {Body::Extruded, "extruded", QT_TRANSLATE_NOOP("Field", "Extruded")},
                               {Body::Lathed, "lathed", QT_TRANSLATE_NOOP("Field", "Turned on a lathe")}}};
    table.insert(
        table.end(),
        {field("body", &Shape::body, bodies, QT_TRANSLATE_NOOP("Field", "Body"),
               QT_TRANSLATE_NOOP(
                   "Field",
                   "Gives a flat figure depth, by drawing it out or by turning it about its upright axis"))
             .under(Section::Shape)
             .when(&Shape::canBeMadeSolid),
         field("thickness", &Shape::thickness, kind::Number{{0.01, 2}, Unit::Fraction, 0, {0.02, 0.6}},
               QT_TRANSLATE_NOOP("Field", "Thickness"),
               QT_TRANSLATE_NOOP("Field", "The extruded figure's depth over its diameter"))
             .under(Section::Shape)
             .when(&Shape::isMadeSolid)
             .needs([](const Shape& shape) { return shape.body == Body::Extruded; },
                    QT_TRANSLATE_NOOP("Field", "Only an extruded body has one")),
         field("rotation", &Shape::rotation, kind::Number{{-360, 360}, Unit::Degrees, 0, {-180, 180}},
               QT_TRANSLATE_NOOP("Field", "Rotation"),
               QT_TRANSLATE_NOOP("Field", "Turns the shape anticlockwise, as the audience sees it"))
             .in(Section::Shape)
             .when(canTurn),
         field("tilt", &Shape::tilt, kind::Number{{-180, 180}, Unit::Degrees, 0, {-90, 90}},
               QT_TRANSLATE_NOOP("Field", "Tilt"),
               QT_TRANSLATE_NOOP("Field", "Leans the top of the shape away from the audience"))
             .under(Section::Shape)
             .when(canTurn),
         field("turn", &Shape::turn, kind::Number{{-180, 180}, Unit::Degrees, 0, {-90, 90}},
               QT_TRANSLATE_NOOP("Field", "Turn"),
               QT_TRANSLATE_NOOP("Field", "Turns the front of the shape to the right"))
             .under(Section::Shape)
             .when(&Shape::isFigure),
         field("flipped", &Shape::flipped, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Flipped"),
               QT_TRANSLATE_NOOP("Field", "Swaps the left and the right of the shape"))});
}

} // namespace

bool Shape::canBeMadeSolid() const
{
    if (const auto* picture = std::get_if<form::Picture>(&form))
        return !picture->isStipple();
    if (const auto* formula = std::get_if<form::Formula>(&form))
        return formula->z.isEmpty() || *formula->coordinates == form::Coordinates::Polar;
    return is<form::Heart, form::Star, form::Polygon, form::Drawing, form::Text>();
}

bool Shape::isFilled() const
{
    return !isMadeSolid() &&
           std::visit(
               Visitor{[](const form::Text& text) { return text.filled && !text.centreLines; },
                       [](const form::Picture& picture) { return picture.filled || picture.isStipple(); },
                       [](const form::Model& model) { return model.filled; },
                       [](const auto&) { return false; }},
               form);
}

Vec3 Shape::oriented(Vec3 point) const
{
    if (is<form::Sphere>())
        return point;
    if (flipped)
        point.x = -point.x;
    return point.turned(radians(turn)).tilted(radians(tilt)).rotated(radians(rotation));
}

const kind::Choice& shapeTypes()
{
    static const kind::Choice types{{
        {indexIn<Form, form::Sphere>, "sphere", QT_TRANSLATE_NOOP("Field", "Sphere")},
        {indexIn<Form, form::Ring>, "ring", QT_TRANSLATE_NOOP("Field", "Ring")},
        {indexIn<Form, form::Ellipse>, "ellipse", QT_TRANSLATE_NOOP("Field", "Ellipse")},
        {indexIn<Form, form::Heart>, "heart", QT_TRANSLATE_NOOP("Field", "Heart")},
        {indexIn<Form, form::Rose>, "rose", QT_TRANSLATE_NOOP("Field", "Rose")},
        {indexIn<Form, form::DoubleRing>, "double-ring", QT_TRANSLATE_NOOP("Field", "Double ring")},
        {indexIn<Form, form::Star>, "star", QT_TRANSLATE_NOOP("Field", "Star")},
        {indexIn<Form, form::Polygon>, "polygon", QT_TRANSLATE_NOOP("Field", "Polygon")},
        {indexIn<Form, form::Spiral>, "spiral", QT_TRANSLATE_NOOP("Field", "Spiral")},
        {indexIn<Form, form::Helix>, "helix", QT_TRANSLATE_NOOP("Field", "Helix")},
        {indexIn<Form, form::Superformula>, "superformula", QT_TRANSLATE_NOOP("Field", "Superformula")},
        {indexIn<Form, form::Cone>, "cone", QT_TRANSLATE_NOOP("Field", "Cone")},
        {indexIn<Form, form::Cube>, "cube", QT_TRANSLATE_NOOP("Field", "Cube")},
        {indexIn<Form, form::Torus>, "torus", QT_TRANSLATE_NOOP("Field", "Torus")},
        {indexIn<Form, form::Globe>, "globe", QT_TRANSLATE_NOOP("Field", "Globe")},
        {indexIn<Form, form::FullHeart>, "full-heart", QT_TRANSLATE_NOOP("Field", "Full heart")},
        {indexIn<Form, form::Formula>, "formula", QT_TRANSLATE_NOOP("Field", "Formula")},
        {indexIn<Form, form::Drawing>, "drawing", QT_TRANSLATE_NOOP("Field", "Drawing")},
        {indexIn<Form, form::Text>, "text", QT_TRANSLATE_NOOP("Field", "Text")},
        {indexIn<Form, form::Picture>, "picture", QT_TRANSLATE_NOOP("Field", "Picture")},
        {indexIn<Form, form::Model>, "model", QT_TRANSLATE_NOOP("Field", "Model")},
    }};
    return types;
}

const Fields<Shape>& shapeFields()
{
    static const auto fields = [] {
        Fields<Shape> table{field("type", &Shape::form, shapeTypes(), QT_TRANSLATE_NOOP("Field", "Shape"),
                                  QT_TRANSLATE_NOOP("Field", "The figure that the stars form"))};
        addCurves(table);
        addMoreCurves(table);
        addClouds(table);
        addSolids(table);
        addGridShapes(table);
        addTracedShapes(table);
        addOrientation(table);
        return table;
    }();
    return fields;
}

} // namespace kamuro
