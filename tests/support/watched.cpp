#include "tests/support/watched.h"

#include "core/schedule/framing.h"
#include "tests/support/samples.h"

#include <algorithm>

namespace kamuro::test {

Watched::Watched(const char* builtInName) : Watched(builtIn(builtInName)) {}

Watched::Watched(const PresetRef& preset, double angle)
{
    Show show = soloShow(preset, 1, {.roughness = 0});
    show.editEveryShot([angle](Shot& cue) { cue.angle = angle; });
    m_setup = RenderSetup::of(std::make_shared<const Show>(show), {320, 320}, Background::Transparent);
    QList<LayerId> layers;
    forEachLayer(preset->layers, [&](const Layer& layer) { layers.append(layer.id); });

    const Schedule schedule(show);
    for (const ShotPart& shotPart : shotPartsOf(schedule.during(-100, 1000), -100, 1000)) {
        m_flights.push_back(std::make_shared<const Flight>(fly(*preset, shotPart.launch, shotPart.part)));
        for (const Cluster& cluster : m_flights.back()->clusters) {
            for (const StarPacket& packet : cluster.packets) {
                for (int lane = 0; cluster.layer && lane < packet.count; ++lane)
                    m_stars.push_back({&cluster, &packet, lane,
                                       static_cast<int>(layers.indexOf(cluster.layer)),
                                       shotPart.time + packet.birth[lane]});
            }
        }
    }
}

std::vector<Kinematics> Watched::motions(double time, std::optional<int> layer) const
{
    std::vector<Kinematics> found;
    for (const Seen& star : m_stars) {
        if (layer.value_or(star.layer) == star.layer && star.birth <= time && time < star.birth + star.life())
            found.push_back(star.at(time - star.birth));
    }
    return found;
}

Points Watched::stars(double time, std::optional<int> layer) const
{
    Points places;
    for (const Kinematics& state : motions(time, layer))
        places.push_back(state.place);
    return places;
}

std::vector<Kinematics> Watched::births(int layer) const
{
    std::vector<Kinematics> found;
    for (const Seen& star : m_stars) {
        if (star.layer == layer)
            found.push_back(star.at(0));
    }
    return found;
}

std::vector<Kinematics> Watched::deaths(int layer) const
{
    std::vector<Kinematics> found;
    for (const Seen& star : m_stars) {
        if (star.layer == layer)
            found.push_back(star.at(star.life()));
    }
    return found;
}

double Watched::turning(double from, double to) const
{
    constexpr int steps = 100;
    double sum = 0;
    for (const Seen& star : m_stars) {
        const auto courseAt = [&](int step) {
            return star.at(std::lerp(from, to, 1.0 * step / steps) - star.birth).velocity.unit();
        };
        for (int step = 0; step < steps; ++step)
            sum += degrees(std::acos(std::min(1.0, courseAt(step).dot(courseAt(step + 1)))));
    }
    return sum / static_cast<double>(m_stars.size());
}

int Watched::particles(double time)
{
    picture(time);
    return m_renderer.particles();
}

} // namespace kamuro::test
