#include "core/model/shape.h"

#include <array>

namespace kamuro {
namespace {

template <class F>
void addForm(Fields<Shape>& table, Fields<F> fields)
{
    for (Field<F>& entry : fields)
        entry.section = Section::Shape;
    addPart(table, QString(), fields, [](auto& shape) { return std::get_if<F>(&shape.form); });
}

Field<Shape> shapeTypeField()
{
    Field<Shape> type;
    static_cast<FieldSpec&>(type) = {QStringLiteral("type"), shapeTypes(),
                                     QT_TRANSLATE_NOOP("Field", "Shape"),
                                     QT_TRANSLATE_NOOP("Field", "The figure that the stars form")};
    type.get = [](const Shape& shape) { return Value(static_cast<int>(shape.form.index())); };
    type.set = [](Shape& shape, const Value& value) {
        const auto index = static_cast<std::size_t>(std::get<int>(value));
        if (index != shape.form.index())
            shape.form = formOfType(index);
    };
    return type;
}

void addCurves(Fields<Shape>& table)
{
    using namespace form;
    addForm<Ellipse>(table,
                     {field("ratio", &Ellipse::ratio, kind::Number{{0.05, 20}, Unit::Share, 0, {0.1, 1}},
                            QT_TRANSLATE_NOOP("Field", "Height"),
                            QT_TRANSLATE_NOOP("Field", "The ellipse's height over its width"))});
    addForm<Rose>(table, {field("petals", &Rose::petals, kind::Count{{1, 64}, {2, 12}},
                                QT_TRANSLATE_NOOP("Field", "Petals"),
                                QT_TRANSLATE_NOOP("Field", "How many petals; the first points right"))});
    addForm<DoubleRing>(
        table,
        {field("ratio", &DoubleRing::ratio, kind::Number{{0.05, 1}, Unit::Share, 0, {0.1, 1}},
               QT_TRANSLATE_NOOP("Field", "Inner size"),
               QT_TRANSLATE_NOOP("Field", "The inner ring's diameter over the outer ring's")),
         field("innerColor", &DoubleRing::innerColor, kind::Color{},
               QT_TRANSLATE_NOOP("Field", "Inner colour"),
               QT_TRANSLATE_NOOP("Field", "The colour of the inner ring")),
         field("innerTilt", &DoubleRing::innerTilt, kind::Number{{-90, 90}, Unit::Degrees, 0, {-90, 90}},
               QT_TRANSLATE_NOOP("Field", "Inner tilt"),
               QT_TRANSLATE_NOOP("Field", "The angle between the two rings"))});
}

} // namespace

const kind::Choice& shapeTypes()
{
    static const kind::Choice types{{
        {"sphere", QT_TRANSLATE_NOOP("Field", "Sphere")},
        {"ring", QT_TRANSLATE_NOOP("Field", "Ring")},
        {"ellipse", QT_TRANSLATE_NOOP("Field", "Ellipse")},
        {"heart", QT_TRANSLATE_NOOP("Field", "Heart")},
        {"rose", QT_TRANSLATE_NOOP("Field", "Rose")},
        {"double-ring", QT_TRANSLATE_NOOP("Field", "Double ring")},
    }};
    return types;
}

Form formOfType(std::size_t index)
{
    static const auto forms = []<std::size_t... I>(std::index_sequence<I...>) {
        return std::array{Form(std::in_place_index<I>)...};
    }(std::make_index_sequence<std::variant_size_v<Form>>());
    return forms.at(index);
}

const Fields<Shape>& shapeFields()
{
    static const auto fields = [] {
        Fields<Shape> table{shapeTypeField()};
        addCurves(table);
        table.push_back(
            field("rotation", &Shape::rotation, kind::Number{{-360, 360}, Unit::Degrees, 0, {-180, 180}},
                  QT_TRANSLATE_NOOP("Field", "Rotation"),
                  QT_TRANSLATE_NOOP("Field", "Turns the shape anticlockwise, as the audience sees it"))
                .in(Section::Shape)
                .when(&Shape::isFigure));
        table.push_back(field("tilt", &Shape::tilt, kind::Number{{-180, 180}, Unit::Degrees, 0, {-90, 90}},
                              QT_TRANSLATE_NOOP("Field", "Tilt"),
                              QT_TRANSLATE_NOOP("Field", "Leans the top of the shape away from the audience"))
                            .in(Section::Shape)
                            .when(&Shape::isFigure));
        return table;
    }();
    return fields;
}

} // namespace kamuro
