#include "core/describe/numbers.h"

#include "core/base/tr.h"
#include "core/describe/figure_pattern.h"
#include "core/describe/shot_counts.h"
#include "core/text/time_text.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Each step takes its figures out of the text, so that later and looser patterns do not see them.
class NumberReader {
public:
    NumberReader(QString& text, Remarks& remarks) : m_text(text), m_remarks(remarks) {}

    TakenNumbers read()
    {
        const QString whole = m_text;
        takeTimingWords();
        takeTradeFigures();
        takeArrangement();
        const ShotCounts counts = takeShotCounts(m_text, m_remarks);
        m_taken.figures.shots = counts.shots;
        m_taken.figures.inRow = counts.inRow ? counts.inRow : m_taken.figures.inRow;
        m_taken.placed += counts.parts;
        m_taken.open.widths = counts.widths;
        if (Numbers& figures = m_taken.figures; !figures.shots && figures.rows && figures.inRow)
            figures.shots = wholeCount(1.0 * *figures.rows * *figures.inRow);
        takeWidths();
        takeTimes();
        takeOtherMeasures();
        takeMultipliersAndLabels();
        takeSignsBetweenFigures(whole);
        std::ranges::stable_sort(m_taken.placed, {}, &PlacedFigure::position);
        return m_taken;
    }

private:
    using Role = PlacedFigure::Role;

    /// The first statement of a figure counts. One that contradicts it is reported.
    template <class Number>
    void state(std::optional<Number>& figure, Number value, const QString& typed)
    {
        if (!figure)
            figure = value;
        else if (*figure != value)
            m_remarks.ignored.append(typed);
    }

    void takeInto(std::optional<double>& figure, const QRegularExpression& pattern, double factor = 1)
    {
        for (const QRegularExpressionMatch& match : takeMatches(m_text, pattern))
            state(figure, capturedNumber(match) * factor, match.captured());
    }

    void takePlaced(Role role, const QRegularExpression& pattern)
    {
        for (const QRegularExpressionMatch& match : takeMatches(m_text, pattern))
            m_taken.placed.append(
                {role, match.capturedStart(), {capturedNumber(match), match.captured().trimmed()}});
    }

    void takeTimingWords()
    {
        static const auto prefire = figurePattern(R"(NUMBER\s*SECONDS?\s*(?:pft|pre-?fire)\b)");
        static const auto delay = figurePattern(
            R"((?|NUMBER\s*SECONDS?\s*dly|NUMBER\s*SECONDS\s+delay|\bdelay[\s:]+NUMBER\s*SECONDS)\b)");
        static const auto lift = figurePattern(
            R"((?|NUMBER\s*SECONDS?\s*lft|NUMBER\s*SECONDS\s+lift(?:\s+time)?|\blift(?:\s+time)?[\s:]+NUMBER\s*SECONDS)\b)");
        static const auto burn = figurePattern(R"(NUMBER\s*SECONDS?\s*dur\b)");
        static const auto gap = figurePattern(R"(NUMBER\s*SECONDS?\s*cds\b)");
        static const auto height = figurePattern(R"(NUMBER\s*m?\s*htm\b)");
        static const auto pace =
            figurePattern(R"((?:\b1\s+(?:shot\s+)?per|(?:\b1\s+(?:shot\s+)?)?\bevery)\s+NUMBER\s*SECONDS\b)");
        takeInto(m_taken.figures.prefire, prefire);
        takeInto(m_taken.figures.delay, delay);
        takeInto(m_taken.figures.gap, pace);
        takePlaced(Role::LiftTime, lift);
        takePlaced(Role::Burn, burn);
        takePlaced(Role::Gap, gap);
        takePlaced(Role::Height, height);
    }

    /// A hazard class or a packing says nothing about the sky.
    void takeTradeFigures()
    {
        static const auto hazardClass =
            figurePattern(R"(\b(?:1[.,][1-4]\s?g|1\.4\s?pro|un\s?0\d{3}|(?:cat\.?\s?f?|f)[1-4])\b)");
        static const auto packing = figurePattern(
            R"((?<![\w./])\d{1,3}(?:/\d{1,3})?/1(?![\w."/])|\b\d+\s*(?:pcs?|pieces)\s*(?:/|per)\s*(?:ctn|carton|case|box)\b)");
        takeMatches(m_text, hazardClass);
        for (const QRegularExpressionMatch& match : takeMatches(m_text, packing))
            m_remarks.guesses.append(
                Tr::tr("“%1” is taken for a size or a packing, and is not used.").arg(match.captured()));
    }

    void takeArrangement()
    {
        static const auto inRow =
            figurePattern(R"(COUNT\s*(?:shots?\s+|tubes?\s+)?(?:(?:per|in a|in each)\s+row|at a time)\b)");
        static const auto rows = figurePattern(
            R"(COUNT[\s-]*(?:rows?|volleys)\b(?:\s+of\s+COUNT(?:\s*(?:shots?|tubes?))?(?![\w."]))?)");
        for (const QRegularExpressionMatch& match : takeMatches(m_text, inRow))
            state(m_taken.figures.inRow, capturedCount(match), match.captured());
        for (const QRegularExpressionMatch& match : takeMatches(m_text, rows)) {
            state(m_taken.figures.rows, capturedCount(match), match.captured());
            if (match.hasCaptured(2))
                state(m_taken.figures.inRow, capturedCount(match, 2), match.captured());
        }
    }

    void takeWidths()
    {
        static const auto width = figurePattern(R"(NUMBER\s*(WIDTH))");
        QList<TypedFigure> widths;
        for (const QRegularExpressionMatch& match : takeMatches(m_text, width))
            widths.append({capturedNumber(match) * millimetresIn(match.captured(2)), match.captured()});
        m_taken.open.widths = widths + m_taken.open.widths;
    }

    void takeTimes()
    {
        constexpr double minute = 60;
        static const auto minutes = figurePattern(R"(NUMBER[\s-]*min(?:ute)?s?\b(?:\s*NUMBER\s*SECONDS\b)?)");
        static const auto seconds = figurePattern(R"(NUMBER[\s-]*SECONDS\b)");
        static const auto mayBeCount = figurePattern(R"(^\d+\s?s$)");
        // "3m 20s" is a gerb's height and length, but no cake breaks that low.
        static const auto joinedMinutes = figurePattern(R"((?<![\w.,])([1-9])m([0-5]?\d)s\b)");
        static const auto minutesOfCake = figurePattern(R"((?<![\w.,])([1-5])\s?m\s+([0-5]?\d)\s?SECONDS\b)");
        static const auto span =
            figurePattern(R"((?<![\w.,/-])(\d{1,3})[-–~](\d{1,3})\s*(?:seconds|secs?)\b)");
        Numbers& figures = m_taken.figures;
        for (const QRegularExpression& pattern :
             {minutes, figures.shots > 1 ? minutesOfCake : minutes, joinedMinutes}) {
            for (const QRegularExpressionMatch& match : takeMatches(m_text, pattern))
                state(figures.seconds, capturedNumber(match) * minute + capturedNumber(match, 2),
                      match.captured());
        }
        for (const QRegularExpressionMatch& match : takeMatches(m_text, span)) {
            const double middle = (capturedNumber(match) + capturedNumber(match, 2)) / 2;
            state(figures.seconds, middle, match.captured());
            m_remarks.guesses.append(
                Tr::tr("“%1” is taken for %2 s.").arg(match.captured(), figureText(middle)));
        }
        const QList<QRegularExpressionMatch> times = takeMatches(m_text, seconds);
        for (const QRegularExpressionMatch& match : times) {
            const TypedFigure time{capturedNumber(match), match.captured()};
            const bool isOpen = !figures.shots && time.value > 1 && mayBeCount.match(time.text).hasMatch();
            const bool hasRival = figures.seconds.value_or(time.value) != time.value ||
                                  capturedNumber(times.last()) != time.value;
            if (isOpen && hasRival) {
                figures.shots = wholeCount(time.value);
                m_remarks.guessShots(time.text);
                continue;
            }
            if (isOpen && times.size() == 1 && !figures.seconds) {
                m_taken.open.secondsOrShots = time;
                m_taken.open.inBrackets = m_text.left(match.capturedStart()).endsWith(u'(');
            }
            state(figures.seconds, time.value, time.text);
        }
    }

    void takeOtherMeasures()
    {
        constexpr double metresInFoot = 0.3048;
        static const auto degrees = figurePattern(R"(NUMBER[\s-]*(?:°|deg(?:ree)?s?\b))");
        static const auto metres =
            figurePattern(R"(NUMBER\s*(?:m|meters?|metres?)\b(?:\s+(?:high|height|tall)\b)?)");
        static const auto feet =
            figurePattern(R"(NUMBER[\s-]*(?:'|ft\b|feet\b|foot\b)(?:\s+(?:high|height|tall)\b)?)");
        static const auto grams = figurePattern(R"(NUMBER[\s-]*(?:g|gr|grams?)\b)");
        static const auto width = figurePattern(
            R"(NUMBER\s*(?:m|meters?|metres?|'|ft|feet)\s+(?:wide|width|across|diameter|dia|spread|burst(?!\s+height))\b|)"
            R"(\b(?:width|diameter|spread)[\s:]+NUMBER\s*(?:(?:m|meters?|metres?|ft|feet)\b|'))");
        for (const QRegularExpressionMatch& match : takeMatches(m_text, width))
            m_remarks.ignored.append(match.captured());
        m_taken.open.fan = degrees.match(m_text).captured();
        takeInto(m_taken.figures.fan, degrees);
        takeInto(m_taken.figures.height, metres);
        takeInto(m_taken.figures.height, feet, metresInFoot);
        takeInto(m_taken.figures.grams, grams);
    }

    void takeMultipliersAndLabels()
    {
        static const auto before =
            figurePattern(R"(\bCOUNT\s*[x×](?![\s-]*(?:shape|cake|type|fan))(?=\s|$|(?-i)[A-Z]))");
        static const auto after = figurePattern(R"((?<!\p{L})[x×]\s*COUNT\b)");
        static const auto parts =
            figurePattern(R"((?<![\w.])([2-5])(?=[\s-]*(?:ring|pistil|break|report|tail|heart)s?\b))");
        static const auto label = figurePattern(R"((?<![\w'/&.-])([a-p])\s*(?:[):]|\.(?!\d)))");
        takePlaced(Role::Multiplier, before);
        takePlaced(Role::Multiplier, after);
        takePlaced(Role::Parts, parts);
        for (const QRegularExpressionMatch& match : takeMatches(m_text, label)) {
            const QString letter = match.captured(1).toLower();
            m_taken.placed.append(
                {Role::Label, match.capturedStart(), {1.0 * letter.front().unicode(), letter}});
        }
    }

    /// The x of "15 sec x 20 ft" only separates two figures, and is not the pattern of a cake.
    void takeSignsBetweenFigures(const QString& whole)
    {
        static const auto sign = figurePattern(R"((\S)\s*(?<!\p{L})([x×])\s*(?=(\d)))");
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

QString withPlainFigures(const QString& text)
{
    static const QRegularExpression fractionSign(QStringLiteral("([¼-¾⅛-⅞])"));
    static const QRegularExpression apostrophe(QStringLiteral("[’‘′`´]"));
    static const QRegularExpression quote(QStringLiteral("[”“„″〃]|''"));
    static const auto fraction =
        figurePattern(R"((?<![\d./])(?:(\d|1[0-2])[\s-]+)?([1357])[/⁄](2|4|8|16)(?=\s*INCHES))");
    QString plain = text;
    // Normalising would make 11/2 of 1½, and a degree sign's lookalike a letter.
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
    static const auto width = figurePattern(R"(^[\s"]*NUMBER\s*(WIDTH)[\s".]*$)");
    if (const std::optional<double> bare = numberIn(text))
        return *bare <= mostInches ? *bare * millimetresInInch : *bare;
    const QRegularExpressionMatch match = width.match(withPlainFigures(text));
    if (!match.hasMatch())
        return {};
    return capturedNumber(match) * millimetresIn(match.captured(2));
}

} // namespace kamuro
