#pragma once

#include <QImage>

namespace kamuro::bench {

/// The baseline: fireworks drawn the obvious way with QPainter. 8-bit trails faded with
/// DestinationOut, one antialiased line a particle, and a quarter-size blur under them.
class PlainPainter {
public:
    explicit PlainPainter(QSize size);

    const QImage& draw(int particles, double time);

private:
    QImage m_trails;
    QImage m_picture;
};

} // namespace kamuro::bench
