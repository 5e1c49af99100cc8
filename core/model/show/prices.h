#pragma once

#include "core/model/preset/preset.h"

namespace kamuro {

/// The price of one shot of up to a calibre; priceFields() explains each field.
struct CaliberPrice {
    double caliber = 100;
    double price = 0;

    bool operator==(const CaliberPrice&) const = default;
};

const Fields<CaliberPrice>& priceFields();

/// Fails if a calibre has two prices.
Result<> checkOnePriceEach(const QList<CaliberPrice>& prices);
/// The price of the smallest listed calibre that is not under this one.
std::optional<double> priceOfShot(const QList<CaliberPrice>& prices, double caliber);
/// The preset's own price, or else that of its shots.
std::optional<double> priceOfCue(const QList<CaliberPrice>& prices, const Preset& preset, qsizetype shots);

} // namespace kamuro
