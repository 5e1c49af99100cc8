#pragma once

#include "core/cuesheet/import/sheet_import.h"
#include "widgets/panels/thumbnails.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QPlainTextEdit;
class QPushButton;
class QLineEdit;

namespace kamuro {

/// Shows how a cue sheet was read, and lets someone change what its columns hold, how its times are written
/// and what its effects mean.
class ImportReview : public QDialog {
    Q_OBJECT

public:
    ImportReview(QWidget* parent, const CueSheet& sheet, const QList<PresetRef>& known);

    /// For a workbook with several sheets. Choosing another one rejects this review.
    void offerSheets(const QStringList& names, int current);
    std::optional<int> otherSheet() const { return m_otherSheet; }
    /// Once it has been accepted.
    const Show& imported() const { return m_imported->show; }
    /// Remembers the meanings for the next import.
    void accept() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeColumns();
    QWidget* makeTimesRow();
    QWidget* makeMeaningRow();
    void reread();
    void showFrameRate();
    void fillList();
    void showPictures();
    void showCurrent();
    void setMeaning(const QString& meaning);

    CueSheet m_sheet;
    QList<PresetRef> m_known;
    Meanings m_meanings;
    TimeChoice m_timeChoice;
    std::optional<int> m_otherSheet;
    Result<Imported> m_imported = Error{};
    QStringList m_order; ///< The texts in their first order, so that a corrected one keeps its row.
    QList<SheetEffect> m_listed;
    Thumbnails m_thumbnails;
    QLabel* m_summary;
    QComboBox* m_frameRate = nullptr;
    QListWidget* m_list;
    QLineEdit* m_meaning = nullptr;
    QLabel* m_reading = nullptr;
    QPlainTextEdit* m_warnings;
    QPushButton* m_open = nullptr;
};

} // namespace kamuro
