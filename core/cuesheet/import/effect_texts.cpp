#include "core/cuesheet/import/effect_texts.h"

#include "core/base/tr.h"
#include "core/cuesheet/table/cobra.h"

#include "core/describe/vocabulary.h"
#include <QRegularExpression>

namespace kamuro {
namespace {

/// Without the count of its shells, its length and the gaps between them.
QString withoutChainWords(QString text)
{
    static const QRegularExpression words(
        QStringLiteral(R"(\bchain(ed|s)?\b(\s+of\s+\d+\b(?!["'”.,]))?|\b\d+[\s-]*(shots?|shells?)\b|)"
                       R"((?<![\d.,])[\d.,]*\d\s*(s?\s*cds|s|secs?|seconds?)\b(?!\s*(pft|lft|dly|dur)))"),
        QRegularExpression::CaseInsensitiveOption);
    return text.remove(words).remove(QStringLiteral("()")).simplified();
}

} // namespace

EffectTexts::EffectTexts(CellReader& cells, SheetEffects& effects) : m_cells(cells), m_effects(effects)
{
    if (!cells.sheet().columns.contains(Column::Chain))
        return;
    for (const CueSheet::Row& row : cells.sheet().rows) {
        if (const QString chain = cells.sheet().cell(row, Column::Chain); !chain.isEmpty())
            ++m_chains[chain].count;
    }
}

QString EffectTexts::written()
{
    QString effect = m_cells.text(Column::Effect);
    const QString other = m_cells.text(Column::OtherEffect);
    if (other.isEmpty() || other == effect)
        return effect;
    const bool takesOther =
        effect.isEmpty() || (!m_effects.namesEffect(effect) && m_effects.namesEffect(other));
    if (takesOther && !effect.isEmpty())
        m_cells.warnOnce(Tr::tr("“%1” names no effect, so “%2” is fired").arg(effect, other));
    m_tookOther = m_tookOther || takesOther;
    m_passedOver = m_passedOver || !takesOther;
    return takesOther ? other : effect;
}

QString EffectTexts::described(const QString& written, qsizetype devices)
{
    QString text =
        m_cells.sheet().dialect == CueSheet::Dialect::Cobra ? cobraLabelOf(written).effect : written;
    // Finale's reports write "(3) Red Peony ..." for a row of three.
    if (const QString count = QStringLiteral("(%1)").arg(devices); text.startsWith(count)) {
        static const QRegularExpression dots(QStringLiteral(R"((\.\.\.|…)$)"));
        text = text.mid(count.size()).remove(dots).trimmed();
    }
    return colored(shellOfChain(text, devices));
}

QString EffectTexts::shellOfChain(const QString& text, qsizetype devices)
{
    const auto chain = m_chains.find(m_cells.text(Column::Chain));
    const bool hasIdentifier = chain != m_chains.end();
    const int shell = hasIdentifier ? chain->read++ : 0;
    if (!saysChain(text))
        return text;
    if (hasIdentifier && (chain->count > 1 || devices > 1)) {
        const QStringList shells = withoutChainWords(text).split(u'+');
        return shells.size() == chain->count ? shells[shell].trimmed() : shells.join(u'+');
    }
    if (devices > 1)
        m_cells.warn(
            Tr::tr("each of the %1 devices is taken for a whole chain, which is a guess").arg(devices));
    return text;
}

QString EffectTexts::colored(const QString& text)
{
    static const QRegularExpression separator(QStringLiteral(R"(\s*[,/;+&]\s*)"));
    static const QRegularExpression letterOrDigit(QStringLiteral(R"([\p{L}\p{N}])"));
    QStringList colors = m_cells.text(Column::Color).split(separator).filter(letterOrDigit);
    colors.removeIf([&](const QString& color) {
        const qsizetype start = text.indexOf(color, 0, Qt::CaseInsensitive);
        return start == 0 || (start > 0 && !text[start - 1].isLetter());
    });
    if (colors.isEmpty())
        return text;
    if (m_effects.namesOwnDesign(text)) {
        m_cells.warnOnce(Tr::tr("“%1” is a preset, so it keeps its own colours").arg(text));
        return text;
    }
    const QString both = (colors.join(u" & ") + u' ' + text).trimmed();
    const auto isColor = [](const QString& spelling) {
        const Word* found = wordSpelled(spelling);
        return found != nullptr && found->is<word::Color>();
    };
    if (std::ranges::any_of(text.toLower().split(u' '), isColor))
        m_cells.warnOnce(
            Tr::tr("“%1” names other colours than its row does, so “%2” is fired").arg(text, both));
    return both;
}

} // namespace kamuro
