#include "core/describe/numbers.h"

#include "core/base/tr.h"
#include "core/describe/quantity_pattern.h"
#include "core/describe/shot_counts.h"
#include "core/text/time_text.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Each step takes its quantities out of the text, so that later and looser patterns do not see them.
class NumberReader {
public:
    NumberReader(QString& text, Remarks& remarks) : m_text(text), m_remarks(remarks) {}

    TakenNumbers read()
    {
        const QString whole = m_text;
        takeTimingWords();
        takeTradeQuantities();
        takeArrangement();
        const ShotCounts counts = takeShotCounts(m_text, m_remarks);
        m_taken.quantities.shots = counts.shots;
        m_taken.quantities.inRow = counts.inRow ? counts.inRow : m_taken.quantities.inRow;
        m_taken.placed += counts.parts;
        m_taken.open.widths = counts.widths;
        if (Numbers& quantities = m_taken.quantities;
            !quantities.shots && quantities.rows && quantities.inRow)
            quantities.shots = wholeCount(1.0 * *quantities.rows * *quantities.inRow);
        takeWidths();
        takeTimes();
        takeOtherMeasures();
        takeMultipliersAndLabels();
        takeSignsBetweenQuantities(whole);
        std::ranges::stable_sort(m_taken.placed, {}, &PlacedQuantity::position);
        return m_taken;
    }

private:
    using Role = PlacedQuantity::Role;

    /// The first statement of a quantity counts. One that contradicts it is reported.
    template <class Number>
    void state(std::optional<Number>& quantity, Number value, const QString& typed)
    {
        if (!quantity)
            quantity = value;
        else if (*quantity != value)
            m_remarks.ignored.append(typed);
    }

    void takeInto(std::optional<double>& quantity, const QRegularExpression& pattern, double factor = 1)
    {
        for (const QRegularExpressionMatch& match : takeMatches(m_text, pattern))
            state(quantity, capturedNumber(match) * factor, match.captured());
    }

    void takePlaced(Role role, const QRegularExpression& pattern)
    {
        for (const QRegularExpressionMatch& match : takeMatches(m_text, pattern))
            m_taken.placed.append(
                {role, match.capturedStart(), {capturedNumber(match), match.captured().trimmed()}});
    }

    void takeTimingWords()
    {
        static const auto prefire = quantityPattern(R"(NUMBER\s*SECONDS?\s*(?:pft|pre-?fire)\b)");
        static const auto delay = quantityPattern(
            R"((?|NUMBER\s*SECONDS?\s*dly|NUMBER\s*SECONDS\s+delay|\bdelay[\s:]+NUMBER\s*SECONDS)\b)");
        static const auto lift = quantityPattern(
            R"((?|NUMBER\s*SECONDS?\s*lft|NUMBER\s*SECONDS\s+lift(?:\s+time)?|\blift(?:\s+time)?[\s:]+NUMBER\s*SECONDS)\b)");
        static const auto burn = quantityPattern(R"(NUMBER\s*SECONDS?\s*dur\b)");
        static const auto gap = quantityPattern(R"(NUMBER\s*SECONDS?\s*cds\b)");
        static const auto height = quantityPattern(R"(NUMBER\s*m?\s*htm\b)");
        static const auto pace = quantityPattern(
            R"((?:\b1\s+(?:shot\s+)?per|(?:\b1\s+(?:shot\s+)?)?\bevery)\s+NUMBER\s*SECONDS\b)");
        takeInto(m_taken.quantities.prefire, prefire);
        takeInto(m_taken.quantities.delay, delay);
        takeInto(m_taken.quantities.gap, pace);
        takePlaced(Role::LiftTime, lift);
        takePlaced(Role::Burn, burn);
        takePlaced(Role::Gap, gap);
        takePlaced(Role::Height, height);
    }

    /// Removes hazard classes and packing sizes, which do not affect the effect's look.
    void takeTradeQuantities()
    {
        static const auto hazardClass =
            quantityPattern(R"(\b(?:1[.,][1-4]\s?g|1\.4\s?pro|un\s?0\d{3}|(?:cat\.?\s?f?|f)[1-4])\b)");
        static const auto packing = quantityPattern(
            R"((?<![\w./])\d{1,3}(?:/\d{1,3})?/1(?![\w."/])|\b\d+\s*(?:pcs?|pieces)\s*(?:/|per)\s*(?:ctn|carton|case|box)\b)");
        takeMatches(m_text, hazardClass);
        for (const QRegularExpressionMatch& match : takeMatches(m_text, packing))
            m_remarks.guesses.append(
                Tr::tr("“%1” is taken for a size or a packing, and is not used.").arg(match.captured()));
    }

    void takeArrangement()
    {
        static const auto inRow =
            quantityPattern(R"(COUNT\s*(?:shots?\s+|tubes?\s+)?(?:(?:per|in a|in each)\s+row|at a time)\b)");
        static const auto rows = quantityPattern(
            R"(COUNT[\s-]*(?:rows?|volleys)\b(?:\s+of\s+COUNT(?:\s*(?:shots?|tubes?))?(?![\w."]))?)");
        for (const QRegularExpressionMatch& match : takeMatches(m_text, inRow))
            state(m_taken.quantities.inRow, capturedCount(match), match.captured());
        for (const QRegularExpressionMatch& match : takeMatches(m_text, rows)) {
            state(m_taken.quantities.rows, capturedCount(match), match.captured());
            if (match.hasCaptured(2))
                state(m_taken.quantities.inRow, capturedCount(match, 2), match.captured());
        }
    }

    void takeWidths()
    {
        static const auto width = quantityPattern(R"(NUMBER\s*(WIDTH))");
        QList<TypedQuantity> widths;
        for (const QRegularExpressionMatch& match : takeMatches(m_text, width))
            widths.append({capturedNumber(match) * millimetresIn(match.captured(2)), match.captured()});
        m_taken.open.widths = widths + m_taken.open.widths;
    }

    void takeTimes()
    {
        constexpr double minute = 60;
        static const auto minutes =
            quantityPattern(R"(NUMBER[\s-]*min(?:ute)?s?\b(?:\s*NUMBER\s*SECONDS\b)?)");
        static const auto seconds = quantityPattern(R"(NUMBER[\s-]*SECONDS\b)");
        static const auto mayBeCount = quantityPattern(R"(^\d+\s?s$)");
        // "3m 20s" is a gerb's height and duration. No cake breaks that low, so for a cake it is a time.
        static const auto joinedMinutes = quantityPattern(R"((?<![\w.,])([1-9])m([0-5]?\d)s\b)");
        static const auto minutesOfCake =
            quantityPattern(R"((?<![\w.,])([1-5])\s?m\s+([0-5]?\d)\s?SECONDS\b)");
        static const auto span =
            quantityPattern(R"((?<![\w.,/-])(\d{1,3})[-–~](\d{1,3})\s*(?:seconds|secs?)\b)");
        Numbers& quantities = m_taken.quantities;
        for (const QRegularExpression& pattern :
             {minutes, quantities.shots > 1 ? minutesOfCake : minutes, joinedMinutes}) {
            for (const QRegularExpressionMatch& match : takeMatches(m_text, pattern))
                state(quantities.seconds, capturedNumber(match) * minute + capturedNumber(match, 2),
                      match.captured());
        }
        for (const QRegularExpressionMatch& match : takeMatches(m_text, span)) {
            const double middle = (capturedNumber(match) + capturedNumber(match, 2)) / 2;
            state(quantities.seconds, middle, match.captured());
            m_remarks.guesses.append(
                Tr::tr("“%1” is taken for %2 s.").arg(match.captured(), quantityText(middle)));
        }
        const QList<QRegularExpressionMatch> times = takeMatches(m_text, seconds);
        for (const QRegularExpressionMatch& match : times) {
            const TypedQuantity time{capturedNumber(match), match.captured()};
            const bool isOpen = !quantities.shots && time.value > 1 && mayBeCount.match(time.text).hasMatch();
            const bool hasRival = quantities.seconds.value_or(time.value) != time.value ||
                                  capturedNumber(times.last()) != time.value;
            if (isOpen && hasRival) {
                quantities.shots = wholeCount(time.value);
                m_remarks.guessShots(time.text);
                continue;
            }
            if (isOpen && times.size() == 1 && !quantities.seconds) {
                m_taken.open.secondsOrShots = time;
                m_taken.open.inBrackets = m_text.left(match.capturedStart()).endsWith(u'(');
            }
            state(quantities.seconds, time.value, time.text);
        }
    }

    void takeOtherMeasures()
    {
        constexpr double metresInFoot = 0.3048;
        static const auto degrees = quantityPattern(R"(NUMBER[\s-]*(?:°|deg(?:ree)?s?\b))");
        static const auto metres =
            quantityPattern(R"(NUMBER\s*(?:m|meters?|metres?)\b(?:\s+(?:high|height|tall)\b)?)");
        static const auto feet =
            quantityPattern(R"(NUMBER[\s-]*(?:'|ft\b|feet\b|foot\b)(?:\s+(?:high|height|tall)\b)?)");
        static const auto grams = quantityPattern(R"(NUMBER[\s-]*(?:g|gr|grams?)\b)");
        static const auto width = quantityPattern(
            R"(NUMBER\s*(?:m|meters?|metres?|'|ft|feet)\s+(?:wide|width|across|diameter|dia|spread|burst(?!\s+height))\b|)"
            R"(\b(?:width|diameter|spread)[\s:]+NUMBER\s*(?:(?:m|meters?|metres?|ft|feet)\b|'))");
        for (const QRegularExpressionMatch& match : takeMatches(m_text, width))
            m_remarks.ignored.append(match.captured());
        m_taken.open.fan = degrees.match(m_text).captured();
        takeInto(m_taken.quantities.fan, degrees);
        takeInto(m_taken.quantities.height, metres);
        takeInto(m_taken.quantities.height, feet, metresInFoot);
        takeInto(m_taken.quantities.grams, grams);
    }

    void takeMultipliersAndLabels()
    {
        static const auto before =
            quantityPattern(R"(\bCOUNT\s*[x×](?![\s-]*(?:shape|cake|type|fan))(?=\s|$|(?-i)[A-Z]))");
        static const auto after = quantityPattern(R"((?<!\p{L})[x×]\s*COUNT\b)");
        static const auto parts =
            quantityPattern(R"((?<![\w.])([2-5])(?=[\s-]*(?:ring|pistil|break|report|tail|heart)s?\b))");
        static const auto label = quantityPattern(R"((?<![\w'/&.-])([a-p])\s*(?:[):]|\.(?!\d)))");
        takePlaced(Role::Multiplier, before);
        takePlaced(Role::Multiplier, after);
        takePlaced(Role::Parts, parts);
        for (const QRegularExpressionMatch& match : takeMatches(m_text, label)) {
            const QString letter = match.captured(1).toLower();
            m_taken.placed.append(
                {Role::Label, match.capturedStart(), {1.0 * letter.front().unicode(), letter}});
        }
    }

    /// The x of "15 sec x 20 ft" only separates two quantities, and is not the pattern of a cake.
    void takeSignsBetweenQuantities(const QString& whole)
    {
        static const auto sign = quantityPattern(R"((\S)\s*(?<!\p{L})([x×])\s*(?=(\d)))");
        for (const QRegularExpressionMatch& match : sign.globalMatch(whole)) {
            if (m_text[match.capturedStart(1)].isSpace() && m_text[match.capturedStart(3)].isSpace())
                m_text[match.capturedStart(2)] = u' ';
        }
    }

    QString& m_text;
    Remarks& m_remarks;
    TakenNumbers m_taken;
};

} // namespace

QString withPlainQuantities(const QString& text)
{
    static const QRegularExpression fractionSign(QStringLiteral("([¼-¾⅛-⅞])"));
    static const QRegularExpression apostrophe(QStringLiteral("[’‘′`´]"));
    static const QRegularExpression quote(QStringLiteral("[”“„″〃]|''"));
    static const auto fraction =
        quantityPattern(R"((?<![\d./])(?:(\d|1[0-2])[\s-]+)?([1357])[/⁄](2|4|8|16)(?=\s*INCHES))");
    QString plain = text;
    // Unicode normalisation would turn 1½ into 11/2, and º, typed for a degree sign, into a letter.
    plain.replace(fractionSign, QStringLiteral(" \\1"))
        .replace(u'º', u'°')
        .replace(apostrophe, QStringLiteral("'"));
    plain = plain.normalized(QString::NormalizationForm_KC)
                .replace(u'′', u'\'')
                .replace(quote, QStringLiteral("\""));
    for (auto match = fraction.match(plain); match.hasMatch(); match = fraction.match(plain)) {
        const double inches = capturedNumber(match) + capturedNumber(match, 2) / capturedNumber(match, 3);
        plain.replace(match.capturedStart(), match.capturedLength(), QString::number(inches));
    }
    return plain;
}

TakenNumbers takeNumbers(QString& text, Remarks& remarks)
{
    return NumberReader(text, remarks).read();
}

std::optional<double> caliberIn(const QString& text)
{
    constexpr double mostInches = 16;
    static const auto width = quantityPattern(R"(^[\s"]*NUMBER\s*(WIDTH)[\s".]*$)");
    if (const std::optional<double> bare = numberIn(text))
        return *bare <= mostInches ? *bare * millimetresInInch : *bare;
    const QRegularExpressionMatch match = width.match(withPlainQuantities(text));
    if (!match.hasMatch())
        return {};
    return capturedNumber(match) * millimetresIn(match.captured(2));
}

} // namespace kamuro
