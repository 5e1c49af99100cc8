#include "core/shapes/import/mesh_drawing.h"

#include "core/shapes/regions.h"
#include "core/shapes/skeleton.h"

#include <QImage>

namespace kamuro {
namespace {

constexpr int viewSide = 560;
/// A turned mesh is wider than 1.
constexpr double pixelsInUnit = viewSide / 1.6;

/// A depth buffer of the mesh: the nearest face at each pixel.
class MeshView {
public:
    struct Seen {
        const Triangle* face = nullptr;
        double depth = -HUGE_VAL;
        Vec3 normal;
    };

    explicit MeshView(const Mesh& mesh) : m_pixels(std::size_t{viewSide} * viewSide)
    {
        for (const Triangle& face : mesh)
            draw(face);
    }

    const Seen& at(QPoint pixel) const
    {
        return m_pixels[std::clamp(pixel.y(), 0, viewSide - 1) * viewSide +
                        std::clamp(pixel.x(), 0, viewSide - 1)];
    }
    double cover() const
    {
        return static_cast<double>(std::ranges::count_if(m_pixels, &Seen::face)) / pixelsInUnit /
               pixelsInUnit;
    }
    static Vec3 placeOf(QPoint pixel)
    {
        return Vec3{pixel.x() - viewSide / 2.0, viewSide / 2.0 - pixel.y()} * (1 / pixelsInUnit);
    }

private:
    void draw(const Triangle& face)
    {
        const Vec3 normal = face.normal();
        if (normal.z == 0)
            return;
        Box box;
        for (const Vec3& corner : face.corners)
            box.add(Vec3{viewSide / 2.0 + corner.x * pixelsInUnit, viewSide / 2.0 - corner.y * pixelsInUnit});
        const Vec3 facing = normal.unit() * (normal.z > 0 ? 1 : -1);
        const auto first = [](double low) { return std::max(0, static_cast<int>(std::ceil(low))); };
        for (int y = first(box.min.y); y <= box.max.y && y < viewSide; ++y) {
            for (int x = first(box.min.x); x <= box.max.x && x < viewSide; ++x) {
                const Vec3 place = placeOf({x, y});
                const double second = (place - face[0]).cross(face[2] - face[0]).z / normal.z;
                const double third = (face[1] - face[0]).cross(place - face[0]).z / normal.z;
                const double depth =
                    face[0].z + second * (face[1].z - face[0].z) + third * (face[2].z - face[0].z);
                Seen& seen = m_pixels[y * viewSide + x];
                if (std::min({second, third, 1 - second - third}) > -1e-9 && depth > seen.depth)
                    seen = {&face, depth, facing};
            }
        }
    }

    std::vector<Seen> m_pixels;
};

/// Whether a line runs between two neighbouring pixels, on the side of the first.
bool isEdgeOf(const MeshView::Seen& own, const MeshView::Seen& other, QPoint step, double creaseDegrees)
{
    constexpr double leastJump = 0.012;
    constexpr double otherColor = 70;
    if (own.face == nullptr || own.face == other.face || other.depth > own.depth)
        return false;
    if (other.face == nullptr)
        return true;
    // The change in depth that a steep surface explains is not an edge.
    const auto fallOf = [&](Vec3 normal) {
        return (normal.x * step.x() - normal.y * step.y()) / std::max(normal.z, 0.08) / pixelsInUnit;
    };
    return own.depth - other.depth >
               leastJump + std::max({0.0, fallOf(other.normal), std::min(fallOf(own.normal), leastJump)}) ||
           own.normal.dot(other.normal) < std::cos(radians(creaseDegrees)) ||
           (own.face->color && other.face->color &&
            distanceBetween(*own.face->color, *other.face->color) > otherColor);
}

QImage edgesIn(const MeshView& view, double creaseDegrees)
{
    QImage edges(viewSide, viewSide, QImage::Format_ARGB32);
    edges.fill(0);
    for (int y = 0; y < viewSide; ++y) {
        for (int x = 0; x < viewSide; ++x) {
            const QPoint pixel(x, y);
            const auto isEdge = [&](QPoint step) {
                return isEdgeOf(view.at(pixel), view.at(pixel + step), step, creaseDegrees);
            };
            if (std::ranges::any_of(pixelSides, isEdge))
                edges.setPixel(pixel, qRgb(255, 255, 255));
        }
    }
    return edges;
}

/// Projects a line of pixels, with y up, onto the mesh, and splits it where its colour changes.
Outline laidOn(const MeshView& view, const Contour& line)
{
    Outline laid;
    for (const Vec3& point : line.points) {
        const QPoint pixel(qRound(point.x), qRound(-point.y));
        Vec3 place = MeshView::placeOf(pixel);
        if (laid.isEmpty()) {
            laid.append({{{place.x, place.y, view.at(pixel).depth}}, view.at(pixel).face->color});
            continue;
        }
        // Stars on a jump in depth would crowd into one spot.
        const Vec3 last = laid.last().points.back();
        const double across = std::hypot(place.x - last.x, place.y - last.y);
        place.z = std::clamp(view.at(pixel).depth, last.z - across, last.z + across);
        laid.last().points.push_back(place);
        if (const std::optional<Rgb> color = view.at(pixel).face->color;
            color && laid.last().color && distanceBetween(*color, *laid.last().color) > 70 &&
            &point != &line.points.back())
            laid.append({{place}, color});
    }
    return laid;
}

} // namespace

double coverOf(const Mesh& mesh)
{
    return MeshView(mesh).cover();
}

Outline drawingOf(const Mesh& mesh)
{
    constexpr std::size_t shortestLine = 9;
    // More total line length would be clutter, as from the facets of a coarse mesh or the noise of a scan.
    constexpr double longest = 16;
    const MeshView view(mesh);
    Outline lines;
    for (const double creaseDegrees : {38, 55, 75, 180}) {
        const QImage edges = edgesIn(view, creaseDegrees);
        lines.clear();
        for (const Region& region : regionsOf(edges, InkMap(edges, {}))) {
            for (const Contour& line :
                 region.pixels.size() >= shortestLine ? skeletonOf(region.pixels) : Outline())
                lines += laidOn(view, line);
        }
        if (lengthOf(lines) < longest)
            break;
    }
    return lines;
}

} // namespace kamuro
