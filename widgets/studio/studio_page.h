#pragma once

#include "core/document/preset_editor.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace kamuro {

class CanvasController;

/// What the studio and its pages work on.
struct StudioContext {
    PresetEditor& presetEditor;
    CanvasController& controller; ///< It gives the pointer to a page's tool.
    QAction* countdown;           ///< The text page offers it.
};

/// The studio's page for one type of shape. Invalid input stays on the page with an error message, while the
/// layer keeps its last valid shape.
class StudioPage : public QWidget {
    Q_OBJECT

public:
    explicit StudioPage(const StudioContext& context);

    /// Called when the user chooses this page; the current layer may still have another type of shape.
    virtual void begin() = 0;
    /// Follows the current layer, unless the change came from this page.
    void follow();
    /// Takes the page's tool off the sky, if it has one there.
    virtual void putToolsDown() {}

protected:
    /// Whether a form takes the size and the place that the layer had, or those that it has on the grid.
    enum class Placing : std::uint8_t { AsBefore, OnGrid };

    virtual void display() = 0;
    void hideEvent(QHideEvent* /*event*/) override { putToolsDown(); }

    PresetEditor& presetEditor() const { return m_presetEditor; }
    CanvasController& controller() const { return m_controller; }
    QVBoxLayout& column() const { return *m_column; }
    QLabel* mistakeLabel() const { return m_mistake; }
    double wind() const { return m_presetEditor.document().show().settings.wind; }
    template <class F>
    F form() const
    {
        const F* own = std::get_if<F>(&m_presetEditor.layer().shape.form);
        return own != nullptr ? *own : F{};
    }

    /// Gives the current layer this form, or shows why not.
    bool apply(const QString& label, const Form& form, Placing placing = Placing::AsBefore);
    void showMistake(const QString& mistake);
    /// Whether the page is itself the cause of the change that it is showing.
    bool isApplying() const { return m_applying; }

private:
    PresetEditor& m_presetEditor;
    CanvasController& m_controller;
    QVBoxLayout* m_column;
    QLabel* m_mistake;
    bool m_applying = false;
};

} // namespace kamuro
