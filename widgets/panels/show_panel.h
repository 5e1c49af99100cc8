#pragma once

#include "widgets/panels/panel.h"
#include "widgets/panels/scene_picker.h"

#include "core/document/photo_watch.h"
#include <QTabWidget>

namespace kamuro {

/// The pages that edit the show as a whole, one tab each.
class ShowPages : public QTabWidget {
    Q_OBJECT

public:
    ShowPages();

    /// Brings a page into sight, with the dock that it is in.
    void reveal(QWidget* page);
};

/// Edits the show's settings.
class ShowPanel : public Panel {
    Q_OBJECT

public:
    ShowPanel(Document& document, const PhotoWatch& photo, QAction* paintMask);

protected:
    void refresh() override;

private:
    void editSettings(const QString& label, const std::function<Result<>(ShowSettings&)>& change);

    ScenePicker* m_scenes;
    QLabel* m_problem;
    QWidget* m_paintMask;
};

} // namespace kamuro
