#pragma once

#include "core/shapes/tracing.h"
#include "widgets/studio/file_page.h"
#include <QImage>

class QActionGroup;
class QCheckBox;
class QComboBox;

namespace kamuro {

class PictureTool;

/// A shape traced from a logo, a flag or a photograph.
class PicturePage : public FilePage {
    Q_OBJECT

public:
    explicit PicturePage(const StudioContext& context);

    void putToolsDown() override;

protected:
    void display() override;
    std::optional<Result<Form>> read(const QString& path) override;

private:
    void makeTools();
    bool hasImage() const;
    void restyle(TraceStyle style);
    void traceAgain(const QString& label, std::optional<TraceStyle> style);

    QComboBox* m_style;
    QCheckBox* m_ownColors;
    QComboBox* m_background;
    PictureTool* m_tool;
    QActionGroup* m_erasers;
    /// The picture that was read last. Presets keep only its lines.
    QString m_imageName;
    QImage m_image;
    bool m_isPainted = false; ///< The image was painted from those lines, not read from the file.
};

} // namespace kamuro
