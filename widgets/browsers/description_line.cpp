#include "widgets/browsers/description_line.h"

#include "core/base/limits.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

namespace kamuro {

DescriptionLine::DescriptionLine(const QStringList& names)
    : m_names(names), m_completer(new QCompleter(QStringList(), this))
{
    setObjectName("description");
    setAccessibleName(tr("Describe an effect"));
    setPlaceholderText(tr("Describe an effect…"));
    setToolTip(plainTip(tr("In English, as on a label: 4\" Red To Blue Peony w/ Gold Pistil")));
    setMaxLength(limits::formulaLength);
    setClearButtonEnabled(true);
    filterFieldKeys(this);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &DescriptionLine::complete);
}

qsizetype DescriptionLine::wordStart() const
{
    qsizetype start = cursorPosition();
    while (start > 0 && text().at(start - 1).isLetter())
        --start;
    return start;
}

bool DescriptionLine::focusNextPrevChild(bool next)
{
    // While completions are shown, Tab accepts one.
    return !m_completer->popup()->isVisible() && QLineEdit::focusNextPrevChild(next);
}

void DescriptionLine::keyPressEvent(QKeyEvent* event)
{
    const QAbstractItemView* list = m_completer->popup();
    if (list->isVisible() &&
        (event->key() == Qt::Key_Tab || (event->key() == Qt::Key_Return && list->currentIndex().isValid()))) {
        complete(list->currentIndex().isValid() ? list->currentIndex().data().toString()
                                                : list->model()->index(0, 0).data().toString());
        m_completer->popup()->hide();
        return;
    }
    QLineEdit::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // It ends the description, and must not go on to close a dialog.
        event->accept();
        m_completer->popup()->hide();
    } else if (!event->text().isEmpty() && event->key() != Qt::Key_Escape) {
        offer();
    }
}

void DescriptionLine::offer()
{
    constexpr qsizetype mostOffers = 7;
    const QString begun = text().left(cursorPosition()).mid(wordStart()).toLower();
    QStringList offers;
    for (const QString& spelling :
         begun.size() < 2 || wordSpelled(begun) != nullptr ? QStringList() : allSpellings()) {
        if (spelling.startsWith(begun))
            offers.insert(wordSpelled(spelling)->title == spelling ? 0 : offers.size(),
                          spelling.left(1).toUpper() + spelling.mid(1));
    }
    offers =
        offers.mid(0, mostOffers) +
        (text().size() < 2 ? QStringList() : m_names.filter(text(), Qt::CaseInsensitive).mid(0, mostOffers));
    qobject_cast<QStringListModel*>(m_completer->model())->setStringList(offers);
    if (offers.isEmpty()) {
        m_completer->popup()->hide();
        return;
    }
    m_completer->complete();
    m_completer->popup()->setCurrentIndex({});
}

void DescriptionLine::complete(const QString& choice)
{
    const bool isName = m_names.contains(choice) && wordSpelled(choice.toLower()) == nullptr;
    const auto start = static_cast<int>(isName ? 0 : wordStart());
    setSelection(start, static_cast<int>(isName ? text().size() : cursorPosition() - start));
    insert(isName ? choice : choice + u' ');
}

QString readingMarkup(const Reading& reading)
{
    const QString guesses = reading.guesses.join(u' ');
    QString words = QString(reading.inWords).remove(guesses).toHtmlEscaped();
    if (!guesses.isEmpty())
        words += QStringLiteral(" <span style='color: %1'>%2</span>")
                     .arg(theme::accent.name(), guesses.toHtmlEscaped());
    if (reading.ignored.isEmpty())
        return words;
    return QStringLiteral("<span style='color: %1'>%2</span> %3")
        .arg(theme::danger.name(),
             DescriptionLine::tr("Not understood: %1.")
                 .toHtmlEscaped()
                 .arg("<u>" + reading.ignored.join(u' ').toHtmlEscaped() + "</u>"),
             words);
}

} // namespace kamuro
