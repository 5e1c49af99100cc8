#pragma once

#include "core/edit/document.h"

#include <QWidget>

class QMenu;

namespace kamuro {

/// New, open, save and the recent files, with the questions that keep work from being lost.
class ShowFiles : public QObject {
    Q_OBJECT

public:
    ShowFiles(Document& document, QWidget* window);

    void startNew();
    void openExample(const QString& name);
    void fillExamplesMenu(QMenu& menu);
    void askAndOpen();
    /// A preset file opens as an untitled show that holds its presets. Music is for the open show.
    bool open(const QString& path);
    bool save();
    bool saveAs();
    /// Whether the open show may go: it is saved, or the user has said so.
    bool mayDiscard();

    QString title() const;
    static QStringList recent();
    void fillRecentMenu(QMenu& menu);

signals:
    void presetsOpened();
    void musicOpened(const QString& path);

private:
    bool saveTo(const QString& path);

    Document& m_document;
    QWidget* m_window;
};

} // namespace kamuro
