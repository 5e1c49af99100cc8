#pragma once

#include "core/base/id.h"
#include "core/fields/field.h"

#include <QImage>

namespace kamuro {

enum class TitleLayout : std::uint8_t { Card, Caption, EndCard, Corner };

/// Text or a logo over the picture; titleFields() explains each field.
struct Title {
    TitleId id = TitleId::fresh();
    TitleLayout layout = TitleLayout::Card;
    QString text;
    QString detail;
    double time = 0;
    double duration = 4;
    double fade = 1;
    QString logo; ///< A PNG in Base64.

    double end() const { return time + duration; }
    /// Null if it has none, or if that is damaged or too large.
    QImage logoImage() const;
    /// The picture is reduced to the size that a title can show.
    void setLogo(const QImage& picture);
    bool operator==(const Title&) const = default;
};

const Fields<Title>& titleFields();

} // namespace kamuro
