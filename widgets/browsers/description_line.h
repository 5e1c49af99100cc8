#pragma once

#include "core/describe/describe.h"

#include <QLineEdit>

class QCompleter;

namespace kamuro {

/// A line edit for describing an effect, with completion of the word that is being typed.
class DescriptionLine : public QLineEdit {
    Q_OBJECT

public:
    /// `names` are offered too, for the whole line.
    explicit DescriptionLine(const QStringList& names = {});

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    qsizetype wordStart() const;
    void offer();
    void complete(const QString& choice);

    QStringList m_names;
    QCompleter* m_completer;
};

/// Rich text: the words that were not understood, marked, then how the text was interpreted, then the
/// guesses, highlighted.
QString readingMarkup(const Reading& reading);

} // namespace kamuro
