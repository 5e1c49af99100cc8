#include "core/describe/cake_builder.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/describe/cake_pattern.h"
#include "core/describe/row_layout.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Splits a shot of several colours into one shot for each, if it is a single star or the cake alternates.
std::vector<Preset> turnsOf(const Preset& shot, bool alternating)
{
    const Layer& first = shot.layers.front();
    if (first.palette.isEmpty() || (*first.stars > 1 && !alternating))
        return {shot};
    std::vector<Preset> turns;
    for (const Rgb color : Palette{first.color} + first.palette) {
        Preset& turn = turns.emplace_back(shot);
        std::ranges::for_each(turn.layers, renewIds);
        turn.layers.front().color = color;
        turn.layers.front().palette.clear();
    }
    return turns;
}

/// The seconds by which a cake's length is more than the time from its first shot to its last.
double liftInLength(const Preset& cake, bool endsAtLaunch)
{
    return endsAtLaunch ? 0 : cake.lift.flightTime();
}

/// Hundreds of comets side by side need thinner tails than one does, and mines fewer stars.
void thinForCake(Preset& cake)
{
    constexpr double tailFraction = 0.6;
    constexpr double groundFlashFraction = 0.2;
    constexpr double cometSparkFraction = 0.55;
    constexpr int mostStarsKept = 8;
    constexpr int fewestMineStars = 5;
    const int mineDivisor = cake.cake.pattern == CakePattern::Fan ? 4 : 2;
    cake.tail.amount *= tailFraction;
    cake.flash = *cake.flash * (!cake.lift.hasHeight() ? groundFlashFraction : 1);
    for (Layer& layer : cake.layers) {
        layer.sparks.amount *= *layer.stars == 1 ? cometSparkFraction : 1;
        if (layer.shape.is<form::Cone>() && *layer.stars > mostStarsKept && layer.emission.duration == 0)
            layer.stars = std::max(fewestMineStars, *layer.stars / mineDivisor);
    }
}

class CakeBuilder {
public:
    CakeBuilder(Phrasing& phrasing, const ShotParameters& order)
        : m_phrasing(phrasing),
          m_sentences(phrasing.sentences.isEmpty() ? QList{Sentence()} : phrasing.sentences),
          m_isChain(phrasing.says(word::Grammar::Chain)),
          m_endsAtLaunch(m_isChain || phrasing.lengthEndsAtLaunch)
    {
        buildShots(order);
        m_whole = joinedShots(m_shots);
        useOneLift();
    }

    Result<Preset> build()
    {
        const std::optional<double> length = m_phrasing.quantities.seconds;
        std::optional<double> span;
        if (length)
            span = roundedTubeTime(std::max(0.0, *length - liftInLength(m_whole, m_endsAtLaunch)));
        if (const Result<> result = checkRange(shotCountOf(m_phrasing, span), {1, limits::tubesInCake});
            !result)
            return Error{fieldText("Shots") + ": " + result.error().message};
        m_whole.cake = cakePatternOf(m_phrasing, span);
        if (!m_isChain)
            thinForCake(m_whole);

        const QList<CakeRow> rows = completeRowsOf(m_phrasing, m_whole.cake);
        const auto anySentenceHas = [&](auto quantity) {
            return std::ranges::any_of(
                m_sentences, [&](const Sentence& sentence) { return (sentence.*quantity).has_value(); });
        };
        if (!rows.isEmpty())
            fireRows(rows, span);
        else if (anySentenceHas(&Sentence::gap))
            fireWithGaps(span);
        else if (anySentenceHas(&Sentence::shots) && m_sentences.size() > 1)
            fireInBlocks();
        noteDifferences();
        return m_whole;
    }

private:
    void guess(const QString& sentence) { m_phrasing.remarks.guesses.append(sentence); }

    void buildShots(const ShotParameters& order)
    {
        for (const Sentence& sentence : std::as_const(m_sentences)) {
            QList<int>& numbers = m_effectNumbers.emplace_back();
            for (const Preset& turn :
                 turnsOf(builtShot(sentence, order), m_phrasing.says(word::Grammar::Alternating))) {
                if (std::ssize(m_shots) == limits::effectsInCake) {
                    guess(Tr::tr("A cake has at most %1 different shots, so the others are left out.")
                              .arg(limits::effectsInCake));
                    break;
                }
                m_shots.push_back(turn);
                numbers.append(static_cast<int>(m_shots.size()));
            }
            if (numbers.isEmpty())
                numbers.append(1);
        }
    }

    /// A preset has one lift, so the first height and lift time that any shell states are used for all.
    void useOneLift()
    {
        QList<double> heights;
        QList<double> times;
        for (qsizetype index = 0; index < m_sentences.size(); ++index) {
            const Lift& lift = m_shots[m_effectNumbers[index].first() - 1].lift;
            for (const Phrase& phrase : std::as_const(m_sentences[index].phrases)) {
                if (lift.hasFlight() && phrase.height == *lift.height)
                    heights.append(*lift.height);
                if (lift.hasFlight() && phrase.liftTime)
                    times.append(*phrase.liftTime);
            }
        }
        if (!heights.isEmpty())
            m_whole.lift.height = heights.first();
        if (!times.isEmpty())
            m_whole.lift.time = times.first();
        if (heights.count(heights.value(0)) < heights.size() || times.count(times.value(0)) < times.size())
            guess(Tr::tr("The shells of a cake have one height and one lift time, so the first that are "
                         "stated are used."));
        m_whole = *resolveDefaults(m_whole);
    }

    /// The effect number for a sentence's next tube.
    int nextEffectOf(qsizetype sentence)
    {
        QList<int>& numbers = m_effectNumbers[sentence];
        std::rotate(numbers.begin(), numbers.begin() + 1, numbers.end());
        return numbers.last();
    }

    /// Where the effects have no labels, they are a, b, c and so on.
    qsizetype sentenceLabelled(QChar label)
    {
        const auto found = std::ranges::find(m_sentences, label, &Sentence::label);
        if (found != m_sentences.end())
            return found - m_sentences.begin();
        const qsizetype place = label.unicode() - u'a';
        if (place >= 0 && place < m_sentences.size() && m_sentences[place].label.isNull())
            return place;
        if (!m_phrasing.remarks.ignored.contains(label))
            m_phrasing.remarks.ignored.append(label);
        return 0;
    }

    void fireShotByShot(Tubes tubes)
    {
        std::ranges::stable_sort(tubes, {}, &Tube::time);
        m_whole.cake = {.pattern = CakePattern::Custom, .tubes = tubes};
    }

    void fireRows(const QList<CakeRow>& rows, std::optional<double> span)
    {
        if (!span && m_phrasing.says(word::Grammar::AtOnce))
            span = 0;
        Tubes tubes = tubesOfRows(rows, m_whole.cake.fan, span);
        auto tube = tubes.begin();
        for (qsizetype index = 0; index < rows.size(); ++index) {
            for (const QChar label : rows[index].labels) {
                tube->effect =
                    nextEffectOf(label.isSpace() ? index % m_sentences.size() : sentenceLabelled(label));
                ++tube;
            }
        }
        m_whole.lift.delay += rows.first().delay.value_or(0);
        fireShotByShot(tubes);
    }

    /// The index of the sentence for each shot. A sentence with a count gets that many consecutive shots, and
    /// the others share the rest.
    QList<qsizetype> sentenceOfEachShot() const
    {
        int spare = m_whole.cake.shots;
        int open = 0;
        for (const Sentence& sentence : m_sentences) {
            spare -= sentence.shots.value_or(0);
            open += sentence.shots ? 0 : 1;
        }
        QList<qsizetype> order;
        for (qsizetype index = 0; index < m_sentences.size(); ++index) {
            int shots = std::min(m_sentences[index].shots.value_or(0), m_whole.cake.shots);
            if (!m_sentences[index].shots) {
                shots = (std::max(spare, 0) + open - 1) / open;
                spare -= shots;
                --open;
            }
            order.insert(order.size(), shots, index);
        }
        return order.isEmpty() ? QList<qsizetype>{0} : order;
    }

    void fireInBlocks()
    {
        const QList<qsizetype> order = sentenceOfEachShot();
        Tubes tubes = m_whole.tubes();
        for (qsizetype index = 0; index < tubes.size(); ++index)
            tubes[index].effect = nextEffectOf(order[index % order.size()]);
        fireShotByShot(tubes);
    }

    /// The shells without a gap of their own share what is left of the length.
    void fireWithGaps(std::optional<double> span)
    {
        Tubes tubes = m_whole.tubes();
        const bool inBlocks = std::ranges::any_of(
            m_sentences, [](const Sentence& sentence) { return sentence.shots.has_value(); });
        const QList<qsizetype> blocks = sentenceOfEachShot();
        const auto sentenceAt = [&](qsizetype tube) {
            return inBlocks ? blocks[tube % blocks.size()] : tube % m_sentences.size();
        };
        double stated = 0;
        int open = 0;
        for (qsizetype index = 1; index < tubes.size(); ++index) {
            const std::optional<double> gap = m_sentences[sentenceAt(index)].gap;
            stated += gap.value_or(0);
            open += gap ? 0 : 1;
        }
        const double usualGap = span ? std::max(0.0, *span - stated) / std::max(open, 1)
                                     : m_whole.cake.duration / std::max(m_whole.cake.shots - 1, 1);
        double time = 0;
        for (qsizetype index = 0; index < tubes.size(); ++index) {
            time += index > 0 ? m_sentences[sentenceAt(index)].gap.value_or(usualGap) : 0;
            tubes[index].time = roundedTubeTime(time);
            tubes[index].effect = nextEffectOf(sentenceAt(index));
        }
        fireShotByShot(tubes);
    }

    void noteDifferences()
    {
        constexpr double roundingSeconds = 0.25;
        const Numbers& quantities = m_phrasing.quantities;
        const qsizetype shots = m_whole.tubes().size();
        if (quantities.shots && *quantities.shots != shots)
            guess(Tr::tr("The rows add up to %1, which is taken for the number of shots in place of %2.")
                      .arg(shots)
                      .arg(*quantities.shots));
        const double length = cakeLengthOf(m_whole, m_endsAtLaunch);
        // A length of 0 only says that the shots leave together.
        if (quantities.seconds > 0.0 && std::abs(length - *quantities.seconds) > roundingSeconds)
            guess(Tr::tr("The shots do not fit a length of %1 s, and take %2 s.")
                      .arg(quantityText(*quantities.seconds), quantityText(length)));
    }

    Phrasing& m_phrasing;
    QList<Sentence> m_sentences;
    bool m_isChain;
    bool m_endsAtLaunch;
    std::vector<Preset> m_shots;       ///< Effect number 1 is the first.
    QList<QList<int>> m_effectNumbers; ///< For each sentence, rotated so that the next to use is first.
    Preset m_whole;
};

} // namespace

Result<Preset> builtCake(Phrasing& phrasing, const ShotParameters& order)
{
    return CakeBuilder(phrasing, order).build();
}

double cakeLengthOf(const Preset& cake, bool endsAtLaunch)
{
    return std::ranges::max(cake.tubes(), {}, &Tube::time).time + liftInLength(cake, endsAtLaunch);
}

Preset joinedShots(const std::vector<Preset>& shots)
{
    const auto lifted = std::ranges::find_if(shots, [](const Preset& shot) { return shot.lift.hasHeight(); });
    Preset whole = lifted != shots.end() ? *lifted : shots.front();
    whole.layers.clear();
    whole.category = Category::Cakes;
    int number = 0;
    for (const Preset& shot : shots) {
        ++number;
        whole.lift.whistle = whole.lift.whistle || shot.lift.whistle;
        for (Layer layer : shot.layers) {
            layer.effect = shots.size() > 1 ? number : 0;
            if (!shot.lift.hasHeight() && lifted != shots.end())
                layer.emission.origin = Origin::Tube;
            whole.layers.push_back(layer);
        }
    }
    return whole;
}

} // namespace kamuro
