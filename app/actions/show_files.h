#pragma once

#include "app/state/editor_state.h"
#include "core/cuesheet/table/workbook.h"
#include "core/document/document.h"

#include <QWidget>

class QAction;
class QMenu;

namespace kamuro {

/// New, open, save and the recent files, with the questions that keep work from being lost.
class ShowFiles : public QObject {
    Q_OBJECT

public:
    ShowFiles(EditorState& state, QWidget* window);

    QAction* newAction;
    QAction* openAction;
    QAction* saveAction;

    /// False if the user keeps the open show.
    bool startNew();
    void openExample(const QString& name);
    void fillExamplesMenu(QMenu& menu);
    void askAndOpen();
    /// A preset file opens as an untitled show that holds its presets. A music file is added to the open
    /// show.
    bool open(const QString& path);
    void pasteSheet();
    /// `ending` is .csv or .pdf.
    void exportSheet(const char* ending);
    bool save();
    bool saveAs();
    /// Whether the open show may be closed: it is saved, or the user agrees to discard it.
    bool mayDiscard();

    QString title() const { return titleOf(m_state.document.show(), m_state.document.path()); }
    static QString titleOf(const Show& show, const QString& path);
    static QStringList recent();
    void fillRecentMenu(QMenu& menu);

signals:
    void presetsOpened();
    void sheetOpened();
    void patternsOpened(const QString& path);

    /// A picture or a model.
    void shapeOpened(const QString& path);

private:
    bool openSheet(const QList<NamedSheet>& sheets, const QString& path);
    /// Nothing if the review is cancelled.
    std::optional<Show> reviewed(const QList<NamedSheet>& sheets);
    void takeMusic(const QString& path);
    bool saveTo(const QString& path);

    EditorState& m_state;
    QWidget* m_window;
};

} // namespace kamuro
