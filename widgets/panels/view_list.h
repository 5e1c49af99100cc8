#pragma once

#include "core/document/document.h"

#include <QWidget>

class QComboBox;

namespace kamuro {

class FieldForm;

/// Adds, edits and removes the show's named views.
class ViewList : public QWidget {
    Q_OBJECT

public:
    /// `look` shows the sky from a view that was chosen or changed.
    ViewList(Document& document, const std::function<void(const Pose&)>& look);

private:
    void add();
    void refresh();
    void lookFromCurrent() const;
    const QList<NamedView>& views() const { return m_document.show().settings.camera.views; }

    Document& m_document;
    std::function<void(const Pose&)> m_look;
    QComboBox* m_names;
    QAction* m_remove;
    FieldForm* m_form = nullptr;
};

} // namespace kamuro
