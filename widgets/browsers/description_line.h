#pragma once

#include "core/describe/describe.h"

#include <QLineEdit>

class QCompleter;

namespace kamuro {

/// A line to describe an effect in. It offers to complete the word that is being typed.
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

/// Rich text: how a text was read, after the words that were not understood, which are marked. Its guesses
/// stand out at the end.
QString readingMarkup(const Reading& reading);

} // namespace kamuro
