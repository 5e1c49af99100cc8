#include "core/model/show/prices.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace kamuro {

const Fields<CaliberPrice>& priceFields()
{
    static const Fields<CaliberPrice> fields{
        field("caliber", &CaliberPrice::caliber, kind::Number{calibers, Unit::Millimetres, 0, {}},
              QT_TRANSLATE_NOOP("Field", "Calibre"),
              QT_TRANSLATE_NOOP("Field", "The largest calibre that has this price")),
        field("price", &CaliberPrice::price, kind::Number{{0, limits::price}, Unit::None, 2, {}},
              QT_TRANSLATE_NOOP("Field", "Price"),
              QT_TRANSLATE_NOOP("Field", "What one shot costs, if its preset has no price")),
    };
    return fields;
}

std::optional<double> priceOfShot(const QList<CaliberPrice>& prices, double caliber)
{
    const CaliberPrice* best = nullptr;
    for (const CaliberPrice& listed : prices) {
        if (listed.caliber >= caliber && (best == nullptr || listed.caliber <= best->caliber))
            best = &listed;
    }
    return best != nullptr ? std::optional(best->price) : std::nullopt;
}

std::optional<double> priceOfCue(const QList<CaliberPrice>& prices, const Preset& preset, qsizetype shots)
{
    if (preset.price > 0)
        return preset.price;
    const std::optional<double> each = priceOfShot(prices, preset.caliber);
    return each ? std::optional(*each * static_cast<double>(shots)) : std::nullopt;
}

Result<> checkOnePriceEach(const QList<CaliberPrice>& prices)
{
    const auto isRepeated = [&](const CaliberPrice& listed) {
        return std::ranges::count(prices, listed.caliber, &CaliberPrice::caliber) > 1;
    };
    return std::ranges::any_of(prices, isRepeated) ? Error{Tr::tr("this calibre has a price already")}
                                                   : success();
}

} // namespace kamuro
