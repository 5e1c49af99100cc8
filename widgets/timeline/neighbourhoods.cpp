#include "widgets/timeline/neighbourhoods.h"

#include "core/base/tr.h"
#include <algorithm>

namespace kamuro {
namespace {

/// A smaller gap in depth or in height does not make another row.
constexpr double rowGap = 20;
constexpr double raisedHeight = 20;

/// The group index of each position in `row`, which is sorted from left to right. Each position is in the
/// group whose centre is nearest.
std::vector<int> groupsAcross(const QList<Position>& row, int count)
{
    constexpr int rounds = 12;
    const double left = row.first().x;
    const double width = row.last().x - left;
    if (width == 0)
        return std::vector(row.size(), count / 2);
    std::vector<double> middles(count);
    for (int group = 0; group < count; ++group)
        middles[group] = left + width * (group + 0.5) / count;
    std::vector<int> groups(row.size());
    for (int round = 0; round < rounds; ++round) {
        std::vector<double> sums(count);
        std::vector<int> sizes(count);
        for (qsizetype index = 0; index < row.size(); ++index) {
            const auto nearest = std::ranges::min_element(
                middles, {}, [&](double middle) { return std::abs(middle - row[index].x); });
            groups[index] = static_cast<int>(nearest - middles.begin());
            sums[groups[index]] += row[index].x;
            ++sizes[groups[index]];
        }
        for (int group = 0; group < count; ++group)
            middles[group] = sizes[group] > 0 ? sums[group] / sizes[group] : middles[group];
    }
    return groups;
}

/// The depth behind which a second row starts, if there is one.
std::optional<double> rowBorderOf(QList<Position> positions)
{
    std::ranges::sort(positions, {}, &Position::z);
    std::optional<double> border;
    double widest = rowGap;
    for (qsizetype index = 1; index < positions.size(); ++index) {
        if (const double gap = positions[index].z - positions[index - 1].z; gap > widest) {
            widest = gap;
            border = positions[index].z;
        }
    }
    return border;
}

} // namespace

QHash<PositionId, QString> neighbourhoodsOf(QList<Position> positions)
{
    enum Row : std::uint8_t { Front, Back, Raised };
    std::ranges::stable_sort(positions, {}, &Position::x);
    const std::optional<double> border = rowBorderOf(positions);
    std::array<QList<Position>, 3> rows;
    for (const Position& position : std::as_const(positions))
        rows[position.y > raisedHeight        ? Raised
             : border && position.z < *border ? Back
                                              : Front]
            .append(position);

    std::array<QStringList, 3> names{{{Tr::tr("Front left"), Tr::tr("Front centre"), Tr::tr("Front right")},
                                      {Tr::tr("Back left"), Tr::tr("Back centre"), Tr::tr("Back right")},
                                      {Tr::tr("High left"), Tr::tr("High centre"), Tr::tr("High right")}}};
    if (rows[Back].isEmpty())
        names[Front] = {Tr::tr("Far left"), Tr::tr("Left"), Tr::tr("Centre"), Tr::tr("Right"),
                        Tr::tr("Far right")};
    QHash<PositionId, QString> named;
    for (const Row row : {Front, Back, Raised}) {
        const std::vector<int> groups = rows[row].isEmpty()
                                            ? std::vector<int>()
                                            : groupsAcross(rows[row], static_cast<int>(names[row].size()));
        for (qsizetype index = 0; index < rows[row].size(); ++index)
            named.insert(rows[row][index].id, names[row][groups[index]]);
    }
    return named;
}

} // namespace kamuro
