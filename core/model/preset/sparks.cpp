#include "core/model/preset/sparks.h"

namespace kamuro {

namespace {

constexpr kind::Number sparkAmounts{{0.02, 20}, Unit::Fraction, 0, {0.1, 4}};

kind::Choice sparkTypes(const char* noneLabel)
{
    return {{
        {SparkType::None, "none", noneLabel},
        {SparkType::Gold, "gold", QT_TRANSLATE_NOOP("Field", "Gold")},
        {SparkType::Silver, "silver", QT_TRANSLATE_NOOP("Field", "Silver")},
        {SparkType::Charcoal, "charcoal", QT_TRANSLATE_NOOP("Field", "Charcoal")},
        {SparkType::Colored, "colored", QT_TRANSLATE_NOOP("Field", "Star colour")},
    }};
}

} // namespace

Fields<LaterSparks> laterSparkFields()
{
    const kind::Number fraction{{0, 1}, Unit::Fraction, 0, {0, 1}};
    return {field("type", &LaterSparks::type, sparkTypes(QT_TRANSLATE_NOOP("Field", "No change")),
                  QT_TRANSLATE_NOOP("Field", "Later sparks"),
                  QT_TRANSLATE_NOOP(
                      "Field", "The sparks that each star changes to, as a peony does that turns to glitter"))
                .under(Section::Sparks),
            field("at", &LaterSparks::at, fraction, QT_TRANSLATE_NOOP("Field", "Change at"),
                  QT_TRANSLATE_NOOP("Field", "The share of the burn time after which the sparks change"))
                .under(Section::Sparks)
                .needs(&LaterSparks::shown, QT_TRANSLATE_NOOP("Field", "Pick later sparks first")),
            field("amount", &LaterSparks::amount, sparkAmounts, QT_TRANSLATE_NOOP("Field", "Later amount"),
                  QT_TRANSLATE_NOOP("Field", "How dense the later trail is"))
                .under(Section::Sparks)
                .when(&LaterSparks::shown),
            field("glitter", &LaterSparks::glitter, fraction, QT_TRANSLATE_NOOP("Field", "Later glitter"),
                  QT_TRANSLATE_NOOP("Field", "The share of the later sparks that flash"))
                .under(Section::Sparks)
                .alsoCalled(QT_TRANSLATE_NOOP("Field", "flitter, sparkle"))
                .when(&LaterSparks::shown)};
}

Fields<Sparks> sparkFields(const char* label, const char* tooltip, Section section)
{
    const char* noSparks = QT_TRANSLATE_NOOP("Field", "Pick a kind of sparks first");
    return {
        field("type", &Sparks::type, sparkTypes(QT_TRANSLATE_NOOP("Field", "None")), label, tooltip)
            .in(section)
            .alsoCalled(QT_TRANSLATE_NOOP("Field", "tail, trail, comet")),
        field("amount", &Sparks::amount, sparkAmounts, QT_TRANSLATE_NOOP("Field", "Spark amount"),
              QT_TRANSLATE_NOOP("Field", "How dense the trail is"))
            .in(section)
            .needs(&Sparks::shown, noSparks),
        field("life", &Sparks::life, kind::Number{{0.05, 8}, Unit::Seconds, 2, {0.1, 4}},
              QT_TRANSLATE_NOOP("Field", "Spark life"),
              QT_TRANSLATE_NOOP("Field",
                                "How long the longest sparks glow, which sets the length of the trail"))
            .in(section)
            .needs(&Sparks::shown, noSparks),
        field("brightness", &Sparks::brightness, kind::Number{{0.05, 10}, Unit::Fraction, 0, {0.1, 3}},
              QT_TRANSLATE_NOOP("Field", "Spark light"),
              QT_TRANSLATE_NOOP("Field", "How bright each spark is"))
            .under(section)
            .needs(&Sparks::shown, noSparks),
        field(
            "spread", &Sparks::spread, kind::Number{{0, 60}, Unit::Speed, 1, {0, 15}},
            QT_TRANSLATE_NOOP("Field", "Spark spread"),
            QT_TRANSLATE_NOOP("Field", "How fast sparks are thrown aside, which sets the width of the trail"))
            .under(section)
            .needs(&Sparks::shown, noSparks),
        field("glitter", &Sparks::glitter, kind::Number{{0, 1}, Unit::Fraction, 0, {0, 1}},
              QT_TRANSLATE_NOOP("Field", "Glitter"),
              QT_TRANSLATE_NOOP("Field", "The share of sparks that flash once before they go out"))
            .under(section)
            .needs(&Sparks::shown, noSparks),
    };
}

} // namespace kamuro
