#include "core/io/star_export.h"

#include "core/sim/shell.h"

namespace kamuro {

QByteArray starsCsv(const Preset& preset, const Launch& launch)
{
    QByteArray csv = "layer,x,y,z\n";
    const Flight flight = fly(preset, launch);
    for (qsizetype index = 0; index < preset.layers.size(); ++index) {
        for (const Vec3& star : starsAtBloom(flight, preset.layers[index])) {
            csv += QByteArray::number(index);
            for (const double metres : {star.x, star.y, star.z})
                csv += ',' + QByteArray::number(std::round(metres * 1000) / 1000 + 0.0, 'f', 3);
            csv += '\n';
        }
    }
    return csv;
}

} // namespace kamuro
