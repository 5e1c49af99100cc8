#pragma once

#include "widgets/fields/field_form.h"

#include "widgets/controls/controls.h"
#include <QDialog>
#include <QToolTip>

class QPushButton;
class QVBoxLayout;

namespace kamuro {

/// Asks for the settings of a tool, which a field table of Section::Options declares.
class OptionsDialog : public QDialog {
    Q_OBJECT

public:
    /// Edits `options` in place. `verb` is the text of the accept button.
    template <class Options>
    OptionsDialog(QWidget* parent, const QString& verb, const QString& explanation,
                  const Fields<Options>& table, Options& options)
        : OptionsDialog(parent, verb, explanation)
    {
        setForm(new FieldForm(m_noHistory, table, Section::Options,
                              Binding<Options>{[&options] { return std::vector{options}; },
                                               [this, &options](const QString&, const auto& change) {
                                                   if (const Result<> result = change(options); !result)
                                                       QToolTip::showText(QCursor::pos(),
                                                                          plainTip(result.error().message),
                                                                          this);
                                                   m_form->refresh();
                                                   emit edited();
                                               }}));
    }

    FieldForm& form() { return *m_form; }
    /// Lets times be typed as its bars and beats.
    void setMusic(const Music& music) { m_noHistory.reset({.music = music}); }
    /// Puts a widget over the fields, to show what they give.
    void setPreview(QWidget* preview);
    void addBelow(QWidget* widget);
    /// In letters. The dialog is no narrower than its texts.
    void setTextWidth(int letters);
    /// Shows the expected result of the settings, or why they cannot be accepted.
    void setVerdict(const QString& text, bool acceptable);

signals:
    void edited();

private:
    OptionsDialog(QWidget* parent, const QString& verb, const QString& explanation);
    void setForm(FieldForm* form);

    Document m_noHistory;
    QVBoxLayout* m_column;
    QLabel* m_verdict;
    QPushButton* m_go = nullptr;
    FieldForm* m_form = nullptr;
};

/// Gives false for Cancel, and then leaves `options` as they were.
template <class Options>
bool askOptions(QWidget* parent, const QString& verb, const QString& explanation,
                const Fields<Options>& table, Options& options)
{
    Options edited = options;
    if (OptionsDialog(parent, verb, explanation, table, edited).exec() != QDialog::Accepted)
        return false;
    options = edited;
    return true;
}

} // namespace kamuro
