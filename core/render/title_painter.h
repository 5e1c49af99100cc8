#pragma once

#include "core/render/render_setup.h"

#include <QImage>

namespace kamuro {

/// Lays a show's titles over its picture.
class TitlePainter {
public:
    void paint(QImage& picture, const RenderSetup& setup, double time);

private:
    const QImage& logoOf(const Title& title, QSizeF room);

    /// Each logo, at the size in which it was last shown.
    QHash<TitleId, std::tuple<QString, QSizeF, QImage>> m_logos;
};

} // namespace kamuro
