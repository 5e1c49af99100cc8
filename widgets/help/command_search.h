#pragma once

#include <QDialog>
#include <functional>

class QLineEdit;

class QTreeWidget;

namespace kamuro {

/// Something that the search finds: a command, a setting or a preset.
struct SearchEntry {
    QString title;
    QString place; ///< Where else it is found.
    QString keys;
    QString otherWords;
    bool isUsable = true;
    std::function<void()> run;
};

/// Finds an entry by any of its words.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    CommandSearch(QWidget* parent, const QList<SearchEntry>& entries);

    /// Null for none.
    const SearchEntry* chosen() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void acceptChosen();

    QList<SearchEntry> m_entries;
    QList<SearchEntry> m_found;
    QLineEdit* m_words;
    QTreeWidget* m_list;
};

} // namespace kamuro
